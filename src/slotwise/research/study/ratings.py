"""Reading filled sheets. A row is known by its id, so files may be renamed and rows re-sorted."""

import logging
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from slotwise.core.errors import ProjectError
from slotwise.core.schema import Slot
from slotwise.core.text import fold, key
from slotwise.research.study.key import Key
from slotwise.research.study.scales import INSTRUCTIONS_FILE, scales_of
from slotwise.tables.columns import shown_text
from slotwise.tables.table_files import Sheet, read_sheet

logger = logging.getLogger(__name__)

_RATING = re.compile(r"'?0?([012])(?:[.,]0*)?")
_MOST_FAULTS_LISTED = 10

Ratings = dict[str, dict[int, dict[int, int]]]
"""Scale → item → grader → rating."""


class _Cell(NamedTuple):
    text: str
    place: str


def read_ratings(paths: Sequence[Path], study: Key) -> Ratings:
    """The ratings in these files and folders. A sheet that was begun must be complete."""
    cells: dict[tuple[str, str], list[_Cell]] = {}
    begun: dict[tuple[int, int], str] = {}
    for path in _sheet_files(paths):
        # A spreadsheet names its tab after the CSV file that it opened.
        sheet = read_sheet(path, domain=path.stem)
        for name, heading, cell in _rating_cells(sheet, study):
            cells.setdefault((name, heading), []).append(cell)
            if cell.text:
                begun[study.rows[name][:2]] = sheet.name
    if not begun:
        raise ProjectError(f"{', '.join(map(str, paths))}: no sheet has any ratings yet")

    ratings: Ratings = {}
    faults = []
    for name, row in study.rows.items():
        for scale in scales_of(row.round) if row[:2] in begun else ():
            try:
                rating = _rating(
                    cells.get((name, scale.name), []), scale.name, name, begun[row[:2]]
                )
            except ProjectError as fault:
                faults.append(str(fault))
            else:
                ratings.setdefault(scale.name, {}).setdefault(row.item, {})[row.grader] = rating
    if faults := list(dict.fromkeys(faults)):
        more = len(faults) - _MOST_FAULTS_LISTED
        rest = [f"and {more:,} more"] if more > 0 else []
        raise ProjectError("\n".join(faults[:_MOST_FAULTS_LISTED] + rest))
    for grader, round_ in sorted({row[:2] for row in study.rows.values()} - begun.keys()):
        logger.warning(
            "Grader %d has no ratings for round %d, and is left out of it.", grader, round_
        )
    return ratings


def _sheet_files(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if not path.is_dir():
            yield path
            continue
        for inside in sorted(path.iterdir()):
            # An open spreadsheet keeps a lock file beside it, and Windows keeps its own.
            is_litter = re.match(r"(?i)[.~]|thumbs\.db|desktop\.ini", inside.name)
            if inside.is_file() and not is_litter and inside.name != INSTRUCTIONS_FILE:
                yield inside


def _rating_cells(sheet: Sheet, study: Key) -> Iterator[tuple[str, str, _Cell]]:
    """The row's id, the scale and the cell, for every rating that the sheet has room for."""
    ids, replies = _column(sheet, "id"), _column(sheet, "reply", needed=False)
    known_replies = {item.reply for item in study.items}
    columns: dict[str, list[str]] = {}
    for at, written in enumerate(ids):
        name, place = fold(written), sheet.place(at)
        if not name:
            raise ProjectError(f"{place}: the row has no id. Put it back, or delete the row")
        if name not in study.rows:
            raise ProjectError(f"{place}: this study has no row with the id {written!r}")
        row = study.rows[name]
        if replies and replies[at] in known_replies and replies[at] != study.items[row.item].reply:
            raise ProjectError(
                f"{place}: the reply is not the one that {name} was sent with. Were some columns "
                "sorted without the others?"
            )
        for scale in scales_of(row.round):
            if scale.name not in columns:
                columns[scale.name] = _column(sheet, scale.name)
            yield name, scale.name, _Cell(columns[scale.name][at], place)


def _column(sheet: Sheet, name: str, needed: bool = True) -> list[str]:
    """The column with this heading, whatever its case, and with or without "(0-2)"."""
    found = [at for at, text in enumerate(sheet.header) if key(text) in (name, f"{name}02")]
    if len(found) > 1:
        raise ProjectError(f"{sheet.name}: {len(found)} columns are headed {name!r}. Keep one")
    if not found and needed:
        raise ProjectError(
            f"{sheet.name}: no column is headed {name!r}. Its headings: {', '.join(sheet.header)}"
        )
    return sheet.column(found[0]) if found else []


def _rating(cells: Sequence[_Cell], scale: str, name: str, sheet: str) -> int:
    """The one rating that the copies of a cell give, as when a sheet is saved in two formats."""
    if not cells:
        raise ProjectError(f"{sheet}: the row with the id {name} is missing")
    given: dict[int, str] = {}
    for text, place in cells:
        if found := _RATING.fullmatch(fold(shown_text(Slot(), text))):
            given.setdefault(int(found[1]), place)
        elif text:
            raise ProjectError(f"{place}: {scale} is {text!r}. Write 0, 1 or 2")
    if not given:
        place = next((one.place for one in cells if one.place.startswith(sheet)), cells[0].place)
        raise ProjectError(f"{place}: {scale} is empty. Write 0, 1 or 2")
    (rating, place), *others = given.items()
    if others:
        other, elsewhere = others[0]
        raise ProjectError(f"{elsewhere}: {scale} is {other}, but {rating} at {place}. Keep one")
    return rating
