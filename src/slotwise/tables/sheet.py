"""A table as text, and finding it among the titles, gaps and totals that people put around it."""

import logging
import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta
from decimal import Decimal
from itertools import chain, islice
from statistics import median_low
from typing import Any

from slotwise.core.errors import ProjectError
from slotwise.core.privacy import is_internal_field
from slotwise.core.text import key
from slotwise.core.values import parse_number
from slotwise.tables.lists import joined

logger = logging.getLogger(__name__)

MOST_COLUMNS = 500
OPENING_ROWS = 50
"""How many rows are looked at to find the header and the separator."""

_DATA = re.compile(r"[-+$£€]?\d[\d.,:/ -]*€?|\S+@\S+\.\w+")
_PRICED_CHOICES = ("sizes", "portions", "servings", "prices")
_CHOICE_NAMES = ("label", "name", "size", "title", "type")
_TOTAL = re.compile(r"(?i)(grand |sub)?totals?:?|sum:?")

Cells = Sequence[str]


@dataclass(frozen=True)
class Sheet:
    name: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    lines: Sequence[int]
    """Where each row stands in its file, for error messages."""
    counts_lines: bool = True
    """False where the source has no lines, so that `lines` counts rows."""
    fractions: frozenset[str] = frozenset()
    """Cells that the source stored as numbers, so that their point is a decimal point."""
    short_rows: Sequence[tuple[int, str]] = ()
    """The line of each row that ends before the header does, and by how much."""
    title: str = ""
    """A lone cell just above the header, which in a menu heads the first section."""
    separator: str = ""
    concealed: frozenset[str] = frozenset()
    """The headings of the columns that a workbook hides."""

    def place(self, row: int) -> str:
        return self.place_of_line(self.line(row))

    def line(self, row: int) -> int:
        return self.lines[row] if self.lines else row + 1

    def place_of_line(self, line: int) -> str:
        return f"{self.name}:{line}" if self.counts_lines else f"{self.name}: row {line}"

    def only(self, positions: Sequence[int]) -> "Sheet":
        """The sheet with the rows at `positions`."""
        lines = [self.lines[at] for at in positions] if self.lines else ()
        return replace(self, rows=[self.rows[at] for at in positions], lines=lines)

    def only_columns(self, headings: Cells) -> "Sheet":
        """The sheet without the columns that were added after `headings`."""
        rows = [row[: len(headings)] for row in self.rows]
        return replace(self, header=self.header[: len(headings)], rows=rows)

    def with_rows(self, rows: Sequence[Cells]) -> "Sheet":
        return replace(self, rows=rows)

    def with_columns(self, columns: Mapping[str, Cells]) -> "Sheet":
        """Each of `columns` replaces the one of its heading, or else is added."""
        if not columns:
            return self
        kept = [at for at, heading in enumerate(self.header) if heading not in columns]
        rows = self.rows
        if len(kept) < len(self.header):
            rows = [[row[at] for at in kept] for row in rows]
        added = zip(rows, zip(*columns.values(), strict=True), strict=True)
        header = [*(self.header[at] for at in kept), *columns]
        return replace(self, header=header, rows=[(*row, *more) for row, more in added])

    def position(self, heading: str) -> int | None:
        """Where a column is, whatever its heading's case and spacing."""
        if heading in self.header:
            return self.header.index(heading)
        return next((at for at, one in enumerate(self.header) if key(one) == key(heading)), None)

    def column(self, position: int) -> list[str]:
        return [row[position] for row in self.rows]


def cell_text(value: Any) -> str:
    """A stored value as a person would write it."""
    match value:
        case str():
            return value.strip()
        case None | bytes() | memoryview():
            return ""
        case bool():
            return "yes" if value else "no"
        case float() | Decimal() if not math.isfinite(value):
            return ""
        case float():  # 15 digits, as a spreadsheet shows it: 0.1 + 0.2 is 0.3
            return format(Decimal(f"{value:.15g}"), "f")
        case Decimal():
            return str(int(value)) if value == int(value) else format(value, "f")
        case datetime() if value.time() == time():
            return value.date().isoformat()
        case datetime():
            return f"{value.date()} {cell_text(value.time())}"
        case time():
            return value.isoformat("seconds" if value.second else "minutes")
        case timedelta():
            minutes, seconds = divmod(round(abs(value.total_seconds())), 60)
            sign, rest = "-" * (value < timedelta()), f":{seconds:02}" * bool(seconds)
            return f"{sign}{minutes // 60:02}:{minutes % 60:02}{rest}"
        case list():
            return joined(cell_text(_picture_or_whole(item)) for item in value)
        case dict():
            told = (name for name in value if not is_internal_field(name))
            return ", ".join(f"{name}: {cell_text(value[name])}" for name in told)
    return str(value)


def _picture_or_whole(item: Any) -> Any:
    return item.get("src", item) if isinstance(item, dict) else item


def row_texts(values: Iterable[Any], fractions: set[str]) -> Cells:
    """The text of stored values. That of each fractional number goes into `fractions` too."""
    texts = []
    for value in values:
        texts.append(text := cell_text(value))
        if isinstance(value, float | Decimal) and "." in text:
            fractions.add(text)
    return tuple(texts)


def sheet_of_records(name: str, records: Sequence[Mapping[str, Any]]) -> Sheet:
    """One row for each record. A nested record gives columns such as "address city"."""
    flat = [dict(_flattened(record)) for record in records]
    header = list(dict.fromkeys(column for record in flat for column in record))
    refuse_wide(header, name)
    fractions: set[str] = set()
    rows = [row_texts(map(record.get, header), fractions) for record in flat]
    return Sheet(name, header, rows, range(1, len(rows) + 1), False, frozenset(fractions))


def _flattened(record: Mapping[str, Any], within: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in record.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{within}{name.strip()} ")
        elif name in _PRICED_CHOICES and (choices := _priced_choices(value)):
            yield within + ("options" if name == "prices" else name), list(choices)
            if record.get("price") is None:
                yield f"{within}price", ", ".join(f"{p} ({one})" for one, p in choices.items())
        else:
            yield within + name.strip(), value
        if name in ("variants", "variations") and isinstance(value, list):
            own = _of_variants([one for one in value if isinstance(one, dict)])
            yield from (one for one in own if one[0] != "variant price" or "price" not in record)


def _priced_choices(value: Any) -> dict[str, str]:
    """Each label → its price, from the lowest up, of [{"label": "Pint", "price": 6}, ...]."""
    found = {}
    for one in value if isinstance(value, list) else ():
        called = [name for name in _CHOICE_NAMES if isinstance(one, dict) and name in one]
        if not called or "price" not in one:
            return {}
        price = one["price"]
        text = f"{price:.2f}" if isinstance(price, float) else cell_text(price)
        found[cell_text(one[called[0]])] = text
    priced = [label for label in found if found[label]]
    return {one: found[one] for one in sorted(priced, key=lambda o: parse_number(found[o]) or 0)}


def _of_variants(variants: Sequence[Mapping[str, Any]]) -> Iterator[tuple[str, str]]:
    """A shop's JSON keeps a product's options and prices in a list of its variants."""
    for name in ("title", "size", "color", "colour", "price"):
        texts = dict.fromkeys(cell_text(one.get(name)) for one in variants)
        told = [text for text in texts if text not in ("", "Default Title")]
        if name == "price" and len(told) > 1:
            told.sort(key=lambda text: parse_number(text) or 0)
            told = [f"{told[0]} to {told[-1]}"]
        if told:
            yield f"variant {name}", joined(told)


def refuse_wide(header: Cells, place: str) -> None:
    if len(header) > MOST_COLUMNS:
        raise ProjectError(f"{place}: {len(header):,} columns, and the limit is {MOST_COLUMNS}")


def header_position(rows: Sequence[Cells]) -> int:
    """The first of `rows`, which are not empty, that is no title."""
    widths = [sum(map(bool, row)) for row in rows]
    for at, row in enumerate(rows):
        usual = median_low([width for width in widths[at + 1 :] if width > 1] or [0])
        is_remark = any(c.endswith(":") or c.startswith("# ") or _DATA.fullmatch(c) for c in row)
        if widths[at] * 2 > usual and not (is_remark and widths[at] < usual):
            return at
    return 0


def sheet_of_grid(name: str, grid: Iterable[tuple[int, Cells]]) -> Sheet:
    """The table within numbered rows of cells."""
    filled = ((line, row) for line, row in grid if any(row))
    opening = list(islice(filled, OPENING_ROWS))
    if not opening:
        raise ProjectError(f"{name}: the table is empty")
    start = header_position([row for _, row in opening])
    header_line, header = opening[start]
    for heading in header:
        if _DATA.fullmatch(heading) and not re.fullmatch(r"(19|20)\d\d", heading):
            raise ProjectError(
                f"{name}:{header_line}: {heading!r} is no heading. Start the table with a row "
                "that names every column"
            )
    width, rows, lines, short = len(header), [], [], {}
    repeats: list[int] = []
    headed = max(at for at, heading in enumerate(header, start=1) if heading)
    for line, row in chain(opening[start + 1 :], filled):
        if len(row) != width:
            if any(row[width:]):
                raise ProjectError(
                    f"{name}:{line}: {len(row)} cells under {width} headings. A cell that holds "
                    "the separator needs quotes around it"
                )
            if len(row) < headed:
                short[line] = f"{len(row)} cells under {headed} headings"
            row = (*row[:width], *[""] * (width - len(row)))
        if row != header:  # printed lists repeat it on every page
            rows.append(row)
            lines.append(line)
        elif rows:
            repeats.append(len(rows))
    header, rows, lines = _aligned(header, rows, lines, repeats)
    width = len(header)
    if len(rows) > 1 and _gives_units(rows[0], rows[1]):
        del rows[0]
        logger.warning("%s:%d: left out, as a row of units", name, lines.pop(0))
    if len(rows) > 1 and _is_notice(rows[0]):
        del rows[0]
        logger.warning("%s:%d: left out, as a note above the rows", name, lines.pop(0))
    while len(rows) > 1 and _is_footer(rows[-1], header, after_gap=lines[-1] - lines[-2] > 1):
        rows.pop()
        logger.warning("%s:%d: left out, as a total or a note below the table", name, lines.pop())
    used = [at for at in range(width) if header[at] or any(row[at] for row in rows)]
    if len(used) < width:
        header, rows = [header[at] for at in used], [tuple(r[at] for at in used) for r in rows]
    refuse_wide(header, f"{name}:{header_line}")
    cut = [(line, short[line]) for line in lines if line in short]
    above = [cell for cell in opening[start - 1][1] if cell] if start else []
    return Sheet(
        name, header, rows, lines, short_rows=cut, title=above[0] if above and not above[1:] else ""
    )


def _aligned(
    header: Cells, rows: list[Cells], lines: list[int], repeats: Sequence[int]
) -> tuple[Cells, list[Cells], list[int]]:
    """A menu's section may have a header of its own, with "Price" where another has "Small".

    `repeats` are the rows above which the first header stood again.
    """

    def is_header(row: Cells) -> bool:
        is_alike = "" != row[0] == header[0] and sum(cell in header for cell in row if cell) > 1
        return is_alike and not any(map(_DATA.fullmatch, row))

    others = {at for at, row in enumerate(rows) if is_header(row)}
    if not others:
        return header, rows, lines
    added = dict.fromkeys(cell for at in sorted(others) for cell in rows[at] if cell not in header)
    whole, own, kept = [*header, *filter(None, added)], header, dict[int, Cells]()
    for at, row in enumerate(rows):
        if at in others or at in repeats:
            own = row if at in others else header
        if at not in others:
            cells = [""] * len(whole)
            for position, cell in enumerate(row):
                if cell:
                    cells[whole.index(own[position]) if own[position] else position] = cell
            kept[lines[at]] = tuple(cells)
    return whole, list(kept.values()), list(kept)


def _gives_units(row: Cells, below: Cells) -> bool:
    """Whether `row` has nothing but short words, each above a number."""
    return not row[0] and all(
        re.fullmatch(r"[(\[].*[)\]]|\D{1,8}", cell) and _DATA.fullmatch(under)
        for cell, under in zip(row, below, strict=True)
        if cell
    )


def _is_notice(row: Cells) -> bool:
    """A sentence across a wide table, as some exports put below their header."""
    return len(row) > 5 and not any(row[1:]) and len(row[0].split()) > 9


def _is_footer(row: Cells, header: Cells, *, after_gap: bool) -> bool:
    first, *others = filter(None, row)
    if first == "```":  # left by copying from a chat or a README
        return True
    if _TOTAL.fullmatch(first):
        return all(map(_DATA.fullmatch, others))
    return after_gap and not others and sum(map(bool, header)) > 2
