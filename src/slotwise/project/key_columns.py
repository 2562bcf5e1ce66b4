"""The columns that have a part to play: a row's name, its id and its price."""

from collections.abc import Mapping

from slotwise.core.privacy import plain_heading
from slotwise.core.text import key
from slotwise.english.words import singular
from slotwise.project.cells import Cells
from slotwise.project.column_types import Typing
from slotwise.project.heading_words import MAKERS, SIDE_PRICES, THINGS
from slotwise.tables.derived import CURRENT_PRICE, JOINER

_PARTS_OF_A_NAME = (
    ({"first name", "forename", "given name", "firstname"}, {"last name", "surname", "lastname"}),
    (MAKERS, {"model", "model name"}),
)
_IDS = ("id", "sku", "uuid", "code", "ref", "reference", "vin", "crn", "isbn", "registration", "no")
_LONGEST_NAME = 60

# The kinds of column that may name a row, likeliest first.
_NAMED, _TITLED, _A_THING, _JOINED, _CALLED, _ADDRESSED = range(6)
_VARIED, _REPEATED, _CODED = range(6, 9)

Typed = Mapping[str, tuple[Cells, Typing]]


def name_column(noun: str, columns: Typed, *, may_join: bool) -> str | None:
    """A heading, or several joined, as a car has its make and model."""
    ranks = {
        title: (
            rank,
            len(cells.heading.words) > 1 and rank == _TITLED,
            0 if rank == _VARIED else -len(cells.rows),  # of those, the leftmost
        )
        for title, (cells, typing) in columns.items()
        if (rank := _name_rank(noun, cells, typing)) is not None
    }
    best = min(ranks, key=ranks.__getitem__, default=None)
    plain = {plain_heading(title): title for title in columns}
    for parts in _PARTS_OF_A_NAME if may_join else ():
        titles = [next((plain[one] for one in plain if one in some), "") for some in parts]
        is_weak = best is None or ranks[best][0] > _JOINED or plain_heading(best) == "job title"
        if all(titles) and (is_weak or best in titles):
            return JOINER.join(titles)
    maker = next((plain[one] for one in plain if one in MAKERS), None)
    is_unnamed = best is None or columns[best][0].mostly(str.isdecimal)
    if may_join and is_unnamed and maker and "year" in plain:  # "2018 Toyota"
        return JOINER.join([plain["year"], maker])
    return best


def _name_rank(noun: str, cells: Cells, typing: Typing) -> int | None:
    words, length = [singular(word) for word in cells.heading.words], len(cells.column.codes)
    joined, variety = "".join(words), len(cells.rows) / length
    if typing.type in ("link", "picture", "yesno") or cells.filled * 2 < length or not words:
        return None
    if joined in ("name", "fullname", f"{key(noun)}name", f"{key(noun)}title"):
        return _NAMED
    is_called = words[-1] in ("name", "title", "headline")
    # A title may be a year, but "Dr" and "Ms" name nobody.
    if is_called and THINGS.issuperset(words[:-1]) and (variety > 0.3 or cells.mean_length > 6):
        return _TITLED
    is_words = typing.type in ("text", "category", "list")
    if joined == key(noun) or (is_words and THINGS.issuperset(words) and words != ["model"]):
        is_own = variety > 0.5 or joined == key(noun)
        return _A_THING if is_own and not cells.mostly(str.isdecimal) else _REPEATED
    if not is_words or cells.is_contact or (cells.is_prose and cells.mean_length > _LONGEST_NAME):
        return None
    if variety < 0.7:
        return _REPEATED if words == ["model"] or (is_called and variety > 0.3) else None
    if cells.is_code:
        return _CODED
    if is_called or words == ["model"]:
        return _CALLED
    if "address" in words:
        return _ADDRESSED
    if words[-1] == "description":  # as a stock list calls a name
        return _VARIED
    return _REPEATED if cells.is_prose or typing.type == "list" else _VARIED


def id_column(noun: str, columns: Typed) -> str | None:
    """A code that every row has, and no two share. A mere row number is none."""
    for wanted in _IDS:
        for title, (cells, typing) in columns.items():
            *before, last = cells.heading.words or ("",)
            is_own = {*THINGS, *noun.split(), "stock"}.issuperset(before) and (
                before or last != "no"
            )
            is_whole = cells.filled == len(cells.rows) == len(cells.column.codes)
            if last == wanted and is_own and is_whole and typing.type == "text":
                return title
    return None


def price_column(columns: Typed) -> str | None:
    """What a customer pays, as against a deposit or a former price."""

    def rank(title: str) -> tuple[bool, ...]:
        cells = columns[title][0]
        is_sparse = cells.filled * 2 < len(cells.column.codes)
        is_called = cells.heading.has({"price", "rate", "rent", "fee", "fare", "tuition"})
        is_side = cells.heading.has(SIDE_PRICES)
        return title != CURRENT_PRICE, is_side, is_sparse, not is_called

    prices = [title for title, (_, typing) in columns.items() if typing.type == "price"]
    return min(prices, key=rank, default=None)
