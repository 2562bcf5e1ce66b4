"""A column's type, from its heading and its cells."""

import re
from collections import Counter
from collections.abc import Callable
from typing import Literal, NamedTuple, cast

from slotwise.core.privacy import counts_stock, plain_heading
from slotwise.core.schema import ColumnType, Slot
from slotwise.core.text import fold
from slotwise.core.values import around_number, parse_answer, parse_date
from slotwise.project import heading_words as words
from slotwise.project.cells import Cells
from slotwise.project.headings import Heading
from slotwise.tables import lists
from slotwise.tables.amounts import amount_text, cell_size, currency, is_bare, is_damaged, is_worded
from slotwise.tables.columns import are_ticks, misfits, shown_text

_MOST_VALUES_WITHOUT_REPEATS = 30
_LONGEST_CATEGORY = 30
_LONGEST_ITEM = 40
_MOST_MISFITS = 100
_MOST_EQUAL_GRADES = 5
_SHARE_OF_MISFITS = 0.15

_NUMBER, _PRICE, _TIME = Slot(type="number"), Slot(type="price"), Slot(type="time")
_LINK = re.compile(r"(?i)(https?://|www\.)\S+([,|; ]+https?://\S+)*")
_PICTURE_FILE = re.compile(r"(?i)\.(jpe?g|png|gif|webp|avif|svg)\b")
_CODE_CELL = re.compile(r"0\d[\d ]*|\+?\d{10,}|\+\d+ \d[\d ]+")
_CLOCK = re.compile(r":|\dh\d|[ap]\.? ?m|noon|midday|midnight|clock")
_BARE_CLOCK = re.compile(r"\d+\.\d\d|\d{4}")
_SLASHED_PATH = re.compile(r"\w/[^/,]+/\w")
_DAY_NAME = re.compile(r"(?i:mon|tue|wed|thu|fri|sat|sun)|MW|TR|TT|TuTh")
_PORTION = re.compile(
    r"(small|medium|large|regular|[sml]|sm|med|lg|x ?l(arge)?|half|full|whole|single|double|family"
    r"|glass|bottle|pint|carafe|cup|bowl|slice|lunch|dinner|adult|child|eat in|take ?away"
    r"|\d+ ?(ml|cl|oz|in|inch)?| )+"
)
_IN_THOUSANDS = re.compile(r"[\d.]+[kK]")
_MILLIONS_OR_METRES = re.compile(r"\d\d?(\.\d+)?[mM]")
_NO_UNITS = ("st", "nd", "rd", "th", "wd", "xl", "a", "b", "c", "d")


class Typing(NamedTuple):
    type: ColumnType
    use: Literal["search", "fact"]
    split: str | None = None
    as_written: tuple[str, ...] = ()
    public: bool | None = None
    nearly: tuple[str, str] | None = None
    """The type that the column would have but for too many odd cells, and one of those."""


def column_type(cells: Cells) -> Typing:
    heading = cells.heading
    if _is_link(cells):
        is_picture = heading.has(words.PICTURES) or cells.mostly(_PICTURE_FILE.search)
        return Typing("picture" if is_picture else "link", "fact")
    if _is_yes_or_no(cells) or (are_ticks(cells.rows) and cells.filled < len(cells.column.codes)):
        return Typing("yesno", "search")
    if heading.has(words.POSTCODES):
        return Typing("text", "search")
    if heading.has(words.CONTACTS | words.LINKS) or (cells.is_code and heading.has({"contact"})):
        return Typing("text", "fact")
    if cells.is_code:
        return Typing("text", "fact" if cells.mostly(str.isdecimal) else "search")
    if is_band(cells):
        return Typing("category", "search")
    if ordered := _ordered(cells):
        return ordered
    if cells.is_contact or cells.mostly(_CODE_CELL.fullmatch, 1):
        return Typing("text", "fact")
    return _list(cells) or _worded(cells)


def is_band(cells: Cells) -> bool:
    """A price range of 1 to 4, or of $ to $$$$."""
    if cells.mostly(lambda text: not text.strip("$£€¥₹ -"), 1):
        return True
    is_small = cells.mostly(lambda text: text in "012345" and len(text) == 1, 1)
    return is_small and cells.heading.has(words.PRICES) and cells.heading.has(words.BANDS)


def is_picture_path(cells: Cells) -> bool:
    """File names without a web address, which a visitor's browser cannot load."""
    return cells.mostly(_PICTURE_FILE.search) and not cells.is_prose and not _is_link(cells)


def _is_link(cells: Cells) -> bool:
    is_called = cells.heading.has(words.LINKS | words.PICTURES)
    return cells.mostly(_LINK.fullmatch, 0.6 if is_called else 0.9)


def _is_yes_or_no(cells: Cells) -> bool:
    texts = [text for text in cells.sample if shown_text(_NUMBER, text)]
    answers = [text for text in texts if parse_answer(text)]
    if not answers or any(one.isdigit() for text in set(texts) - set(answers) for one in text):
        return False
    if all(map(str.isdecimal, answers)):
        heading = cells.heading
        is_flag = cells.title.endswith("?") or heading.words[:1] in (("is",), ("has",))
        is_flag = is_flag or heading.words == ("available",)
        is_counted = counts_stock(cells.title) or heading.has(words.PRICES | words.COUNTED)
        return is_flag or (len(texts) == len(answers) > 1 and not (is_counted or cells.is_code))
    if len(answers) < len(texts):  # a few such as "On request"
        return sum(cells.rows[text] for text in answers if len(text) > 1) >= 0.7 * cells.filled
    # Letters such as F and N are as likely to be grades or compass points.
    is_always_no = texts[0] in "nN" and cells.filled > _MOST_EQUAL_GRADES
    return len(texts) > 1 or len(texts[0]) > 1 or texts[0] in "yY✓✔" or is_always_no


def _ordered(cells: Cells) -> Typing | None:
    number = _PRICE if _is_money(cells) else _NUMBER
    tests: list[tuple[Slot, Callable[[str], object]]] = [
        (Slot(type="date", date_order="day_first"), lambda text: parse_date(text, "day_first")),
        (_TIME, lambda text: _is_time(text, cells.heading)),
        (number, lambda text: _is_number(number, text)),
    ]
    for slot, test in tests:
        texts = [text for text in cells.sample if shown_text(slot, text)]
        if not any(map(test, texts[:: 1 + len(texts) // 20])):
            continue
        others = [text for text in texts if not test(text)]
        total, unfit = (sum(cells.rows[text] for text in some) for some in (texts, others))
        worded = sum(cells.rows[text] for text in others if is_worded(text))
        most_worded, most_unfit = (
            (0.34 if slot is _NUMBER else 0.5),
            (0.6 if slot is _PRICE else 0.3),
        )
        if worded > most_worded * total or unfit - worded > most_unfit * (total - worded):
            continue
        if slot is _NUMBER and any(map(_CODE_CELL.fullmatch, texts)):
            return Typing("text", "fact")
        return _with_misfits(cells, slot, [text for text in others if not is_worded(text)])
    return None


def _with_misfits(cells: Cells, slot: Slot, known: list[str]) -> Typing:
    """A few odd cells are shown as written. With more, the column is read as words."""
    unfit = [text for text in misfits(slot, cells.column) if shown_text(slot, text)]
    if slot is _NUMBER and any(map(_IN_THOUSANDS.fullmatch, cells.sample)):
        unfit += filter(_MILLIONS_OR_METRES.fullmatch, cells.rows)
    odd = tuple(dict.fromkeys([*unfit, *known]))
    most = max(cells.filled > 3, _SHARE_OF_MISFITS * cells.filled)
    garbled = [text for text in odd if not is_worded(text)]
    if len(odd) > _MOST_MISFITS or sum(cells.rows[text] for text in garbled) > most:
        return _worded(cells)._replace(nearly=(slot.type, (garbled or odd)[0]))
    return Typing(cast(ColumnType, slot.type), "search", as_written=odd)


def _is_money(cells: Cells) -> bool:
    heading = cells.heading
    signs = [around_number(amount_text(_PRICE, text)) or () for text in cells.sample[:100]]
    if currency(heading.unit) or sum(bool(currency(" ".join(s))) for s in signs) * 3 > len(signs):
        return True
    if heading.unit == "%" or cells.mostly(lambda text: text.endswith(("%", "/5")), 0.5):
        return False
    is_rate = heading.has({"rate", "rates"}) and words.RATES_OF_MONEY.issuperset(heading.words)
    is_rating = cells.mostly(lambda text: re.fullmatch(r"[0-5](\.\d)?", text), 1)
    is_period = heading.words[:1] == ("per",) or heading.words in (("nightly",), ("amount",))
    is_served = is_portion(cells) and has_cents(cells)
    return heading.has(words.PRICES) or is_period or is_served or (is_rate and not is_rating)


def is_portion(cells: Cells) -> bool:
    """A menu may head its prices "Small" and "Large", or "Glass" and "Bottle"."""
    return bool(_PORTION.fullmatch(portion(cells)))


def portion(cells: Cells) -> str:
    """The "large" of "Price (large)"."""
    return plain_heading(cells.title).removeprefix("price ").removesuffix(" price")


def has_cents(cells: Cells) -> bool:
    return cells.mostly(lambda text: re.fullmatch(r"\d+[.,]\d\d", text))


def _is_time(text: str, heading: Heading) -> bool:
    """Of a span such as "18:00 - 19:00" the start counts, unless it is a day's opening hours."""
    if heading.has(words.LENGTHS) or cell_size(_TIME, text) is None:
        return False
    if amount_text(_TIME, text) != text and not heading.has({"time", "times", "slot", "when"}):
        return False
    return bool(
        _CLOCK.search(fold(text)) or (heading.has(words.TIMES) and _BARE_CLOCK.fullmatch(text))
    )


def _is_number(slot: Slot, text: str) -> bool:
    """Stricter than `parse_number`, which finds one in "Route 66" and "12 Mill Road"."""
    if is_bare(slot, text):
        return True
    if cell_size(slot, text) is None or is_damaged(slot, text):
        return False
    if slot.type == "price":
        return True
    before, after = around_number(amount_text(slot, text)) or ("word", "")
    is_unit = " " not in after.removeprefix("sq ").removeprefix("sq. ") and len(after) < 9
    is_joined = " to " in text or re.search(r"\d-[^\W\d]", text)  # "2020-fa", "6-speed"
    return not before and is_unit and not is_joined and after not in _NO_UNITS


def _list(cells: Cells) -> Typing | None:
    heading = cells.heading
    is_weekly = heading.has(words.DAYS) or cells.mostly(_DAY_NAME.search, 0.5)
    if is_weekly and cells.mostly(lists.days_of, 0.7):
        return Typing("list", "search", lists.DAYS)
    if cells.is_array and not heading.has({"reviews"}):
        return Typing("list", "search")
    if heading.has(words.PROSE | words.PEOPLE | words.PLACES | {"hours", "time", "times", "date"}):
        return None
    is_named = heading.has(words.LISTS)
    is_marked = cells.mostly(lambda text: any(mark in text for mark in (" > ", "|", "; ")), 0.3)
    is_tree = heading.has({"category", "categories"}) and cells.mostly(_SLASHED_PATH.search, 0.5)
    for split in (",/",) if is_tree else (None, "/"):
        slot = Slot(type="list", split=split)
        parted = [lists.items(slot, shown_text(slot, text)) for text in cells.sample]
        items = Counter(fold(item) for some in parted for item in some)
        is_short = sum(map(len, items)) <= _LONGEST_ITEM * len(items)
        is_words = sum(any(map(str.isalpha, item)) for item in items) * 2 > len(items)
        recurs = sum(count for count in items.values() if count > 1) * 3 >= items.total()
        is_parted = any(len(some) > 1 for some in parted)
        if split == "/" and not is_named and any(len(item) == 1 for item in items):  # "A/T"
            continue
        if is_parted and is_short and (is_named or is_marked or is_tree or (is_words and recurs)):
            return Typing("list", "search", split)
    is_plural = is_named and heading.words[-1].endswith("s") and not cells.is_prose
    return Typing("list", "search") if is_plural else None


def _worded(cells: Cells) -> Typing:
    """A person or a place is text, so that one word of it finds it."""
    if cells.is_prose:
        return Typing("text", "fact")
    has_letters = cells.mostly(lambda text: any(map(str.isalpha, text)), 0.5)
    is_few = len(cells.rows) <= max(_MOST_VALUES_WITHOUT_REPEATS, cells.filled // 2)
    is_short = cells.mean_length <= _LONGEST_CATEGORY and (has_letters or len(cells.rows) <= 5)
    head = [word for word in cells.heading.words if word != "name"][-1:]
    if is_few and is_short and (words.PEOPLE | words.PLACES).isdisjoint(head):
        return Typing("category", "search")
    return Typing("text", "search" if has_letters else "fact")
