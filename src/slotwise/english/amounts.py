"""Numbers with their units and bounds: "under £50", "2-3 kg", "3+ doors", "between 1 and 2k"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from slotwise.core.state import Operator
from slotwise.core.values import SCALES, parse_number
from slotwise.english.bounds import bound_around, is_replaced
from slotwise.english.message import Message
from slotwise.english.spans import Amount
from slotwise.english.units import convert, measure, spellings
from slotwise.english.words import COMMON_WORDS, singular

# "In" is a unit only when it touches its number.
UNIT = "|".join(re.escape(word) for word in spellings() if word != "in")
_CURRENCY = r"(?:us|[ac])?\$|[£€¥₹]|(?:gbp|usd|eur|inr|chf|aud|cad|jpy|rs\.?)"
_FIGURE = re.compile(
    rf"(?<![\w#])(?<!\d[.,:/])(?P<minus>(?<!\S)-(?<!\d -)|minus )?(?:(?P<currency>{_CURRENCY}) ?)?"
    r"(?P<digits>\d{1,3}(?: 000){1,3}|\d{1,3} \d{3}(?= ?(?:€|eur|km))"
    r"|\d{1,12}(?:[.,]\d{1,9}){0,4}|\.\d{1,9})"
    r"(?P<half> and a half| 1/2|½)?"
    rf"(?: ?(?P<scale>{'|'.join(SCALES)})\b)?(?:/(?:5|10)\b| out of (?:5|10)\b)?"
    r"(?:(?P<inner> ?\+| or (?:more|less|fewer)| plus)?"
    rf"(?:[ -]?(?P<unit>{UNIT}|(?<=\d)in|\*)(?![\w'])))?(?:-?ish)?(?![:/.,]?\d)"
    r"(?:(?![a-z])|(?=(?:bed|bath|br|star|door|seat|pp|pcm|pw|x )))"
)
_NOUN = re.compile(
    r"(?P<inner> ?\+| or (?:more|less|fewer)| plus)?[ -]?"
    r"(?:(?:more|extra|large|small|big|double|single|full|separate|different) )?"
    r"(?P<noun>[^\W\d_]{2,})(?![\w'])"
)
_NOT_COUNTED = COMMON_WORDS - {"one", "ones", "place"} | {
    *("max", "maximum", "min", "minimum", "tops", "total", "altogether", "instead", "per", "plus"),
    *("under", "below", "above", "between", "without", "until", "till", "tomorrow", "tonight"),
    *("works", "sounds", "seems", "looks", "suits", "might", "must", "ish", "sharp", "pls", "pp"),
    *("pcm", "pw", "ppw", "pn", "ppn", "pppn", "pd", "ph"),
    *("actually", "exactly", "roughly", "ideally", "preferably", "perhaps", "probably", "though"),
    *("budget", "onwards", "upwards", "either", "within", "cheers", "thx", "inside", "outside"),
    *("indoors", "outdoors", "starting", "leaving", "arriving", "coming", "including", "name"),
    *("depending", "wants", "needs", "round", "latest", "earliest", "unless"),
    *("available", "free", "rather", "later", "earlier", "less", "fewer", "im", "dont", "ill"),
}
"""Words that may follow a number without being what it counts."""
_NO_NOUN = re.compile(r"(?!family|speed)\w{3,}(?:ly|ed)")
_YEARS = range(1900, 2100)
_REVERSED: dict[Operator | None, Operator] = {
    "under": "over", "over": "under", "at_most": "at_least", "at_least": "at_most",
}  # fmt: skip
_RATE = re.compile(
    r" ?(?:(?:per|an?|each|/) ?(?:night|day|week|month|hour|year|person|head)"
    r"|p/?(?:p|cm|w|pw|n|pn|ppn|d|h))\b"
)
_MARKED = re.compile(rf"[ -]?(?:{UNIT}|k)(?![\w'])|[.,:/]?\d|\w")
_LINK = re.compile(r" ?- ?| (?:to|up to|through|and|or) |, (?:or )?")
_OPENING = re.compile(r"\b(?:between|from|range of) $")
_COSTS = re.compile(
    r"\b(?:budget|spend\w*|pay\w*|cost\w*|price[ds]?|afford)"
    r"(?: (?:is|of|to|be|should|about|around|only|just|at|range|me|no|not|must)){0,3}:? $"
)
_WEIGHS = re.compile(r"\b(?:weigh\w*|light(?:er)?|heav(?:y|ier))\b[^,.;!?]*$")
_SMALL_PART = re.compile(r" (\d\d?)(?![\w.,:]\w| [a-z]{4})")


@dataclass(frozen=True)
class _Figure:
    start: int
    end: int
    number: float
    unit: str
    dimension: str
    scale: int = 1
    op: Operator | None = None
    """The bound inside it, as in "3+ doors"."""


def find_amounts(message: Message) -> Iterator[Amount]:
    figures = list(_figures(message))
    while figures:
        group, op = _group(message, figures)
        figures = figures[len(group) :]
        start, end = group[0].start, group[-1].end
        named = next((one for one in reversed(group) if one.unit), group[-1])
        unit, dimension = named.unit, named.dimension
        if rate := message.after(_RATE, end):
            end, dimension = rate.end(), dimension if unit else "money"
        if op == "between" and (opening := message.before(_OPENING, start)):
            start = opening.start()
        if not (op := op or group[0].op):
            start, end, op, implied = bound_around(message, start, end)
            if implied in ("age", "time") and int(named.number) in _YEARS:
                op = _REVERSED.get(op, op) if implied == "age" else op  # "2019 or newer"
            elif not unit:
                dimension = dimension or implied
        if unit == "GBP" and "pound" in message.text[start:end]:
            if message.before(_WEIGHS, named.start):
                unit, dimension = "lb", "weight"
        elif not unit and not dimension and message.before(_COSTS, start):
            dimension = "money"
        numbers = [_in_unit(one, group[-1], unit) for one in group]
        numbers = sorted(numbers) if op == "between" else numbers
        yield Amount(tuple(numbers), unit, dimension, op=op, **message.take(start, end))


def _figures(message: Message) -> Iterator[_Figure]:
    reached = 0
    for found in message.find(_FIGURE):
        number = parse_number(found["digits"])
        if number is None or found.start() < reached:
            continue
        end, inner, word = found.end(), found["inner"], found["unit"]
        scale = SCALES.get(found["scale"], 1)
        if word == "m" and found["currency"]:
            scale = SCALES["million"]
        unit, dimension = measure(found["currency"] or word or "") or ("star" if word else "", "")
        number = round((number + 0.5 * bool(found["half"])) * scale, 6)
        part = message.after(_SMALL_PART, end)
        if part and word and dimension == "money":
            number, end = number + int(part[1]) / 100, part.end()  # "nine pounds fifty"
        elif part and unit == "ft":
            number, end = round(number + int(part[1]) / 12, 6), part.end()
        elif not unit and number < 10 and (rest := _hundreds(message, found)):
            number, end = number * 100 + int(rest["digits"]), rest.end()  # "two fifty"
            unit, dimension = measure(rest["unit"] or "") or ("", "")
        elif not unit and (noun := _counted(message, end)):
            unit, end, inner = singular(noun["noun"]), noun.end(), noun["inner"]
        op: Operator | None = None
        if inner:
            op = "at_most" if inner.endswith(("less", "fewer")) else "at_least"
        reached = end
        number = -number if found["minus"] else number
        yield _Figure(found.start(), end, number, unit, dimension, scale, op)


def _hundreds(message: Message, found: re.Match[str]) -> re.Match[str] | None:
    rest = message.after(_FIGURE, found.end() + 1)
    is_next = rest and message.text[found.end()] == " " and re.fullmatch(r"\d\d", rest["digits"])
    return rest if is_next and message.is_spelt(found.start()) else None


def _group(message: Message, figures: list[_Figure]) -> tuple[list[_Figure], Operator | None]:
    """The first figure, with those that make a range or a choice with it."""
    links = []
    for left, right in pairwise(figures[:6]):
        link = _LINK.fullmatch(message.text, left.end, right.start)
        if not link or left.op or right.op or not _are_alike(left, right):
            break
        links.append(link[0].strip(", "))
    if "or" in links and not any(links[: links.index("or")]):
        return figures[: links.index("or") + 2], "any_of"
    if not links or not links[0] or is_replaced(message, figures[0].start):
        return figures[:1], None
    if links[0] == "and" and not message.before(_OPENING, figures[0].start):
        return figures[:1], None
    return figures[:2], "between"


def _are_alike(left: _Figure, right: _Figure) -> bool:
    if not left.unit or left.unit == right.unit:
        return True
    return convert(1, left.unit, right.unit) is not None if right.unit else bool(left.dimension)


def _in_unit(figure: _Figure, last: _Figure, unit: str) -> float:
    """The last figure of a range lends its scale and its unit: "1 to 2k", "500 g to 2 kg"."""
    if figure.scale < last.scale and figure.number * last.scale <= last.number:
        return figure.number * last.scale
    return convert(figure.number, figure.unit, unit) or figure.number


def is_bare(message: Message, end: int) -> bool:
    """Whether the number that ends at `end` has no unit after it, and counts no noun."""
    return not (message.after(_MARKED, end) or message.after(_RATE, end) or _counted(message, end))


def _counted(message: Message, end: int) -> re.Match[str] | None:
    found = message.after(_NOUN, end)
    is_noun = found and found["noun"] not in _NOT_COUNTED and not _NO_NOUN.fullmatch(found["noun"])
    return found if is_noun else None
