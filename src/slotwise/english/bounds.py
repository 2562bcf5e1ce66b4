"""The words around a value that bound or exclude it: "under", "no more than", "or later"."""

import re
from itertools import islice
from typing import NamedTuple

from slotwise.core.state import Operator
from slotwise.english.degrees import COMPARATIVES
from slotwise.english.message import Message
from slotwise.english.negation import NOT


class Bound(NamedTuple):
    start: int
    end: int
    op: Operator | None = None
    dimension: str = ""
    """What the words measure, if they tell: money for "cheaper than"."""


_DEGREE = "|".join(COMPARATIVES)
ROUGHLY = ("about", "around", "approximately", "approx", "roughly", "circa")
_HEDGE = rf"(?:{'|'.join(ROUGHLY)}|approx\.|say|maybe|like|the|on|~)"
_BEFORE = re.compile(
    rf"(?:(?<![\w'])(?:(?P<degree>{_DEGREE}) than(?P<or_equal> or equal to)?"
    r"|(?P<under>under|below|beneath|sub|before|prior to)"
    r"|(?P<over>over|above|exceed(?:s|ing)?|in excess of|beyond|after|past|north of)"
    r"|(?P<at_most>at (?:the )?most|up ?to|within|by|until|till?|as (?:much|high|late) as"
    r"|(?:max(?:imum)?|budget|limit|cap(?:ped)?|ceiling)\.?(?: (?:price|cost|budget))?"
    r"(?: (?:of|is|at|would be)|:)?|(?:can|could) (?:only )?(?:afford|spend))"
    r"|(?P<at_least>at ?least|min(?:imum)?\.?(?: (?:of|is)|:)?|upwards of|as (?:early|low) as)"
    r"|(?P<not>not(?: (?:at|on|for))?|except(?: (?:at|on|for))?|(?:other|rather) than|instead of"
    r"|apart from|any\w*(?: \w+)? but|(?:can'?t|cannot|can not) (?:do|make)(?: it)?(?: (?:at|on))?)"
    rf")[ -]?|(?P<sign>[<>]=?|[≤≥]) ?)(?:{_HEDGE} ?){{0,2}}$"
)
_AFTER = re.compile(
    rf",? ?(?:(?:or|and|&) (?:(?P<degree>{_DEGREE})|(?P<at_most>under|below|before|down)"
    r"|(?P<at_least>over|above|after|up|upwards?|beyond))"
    r"(?! (?:than|to|the|an?|[£$€]?\d[\d.,]*)\b)"
    r"|(?P<most>at (?:the )?(?:very )?(?:most|latest)|(?:at )?max(?:imum)?|tops|budget"
    r"|is (?:my|our|the) (?:max(?:imum)?|limit|budget))(?! (?:of |is )?[£$€]?\d)"
    r"|(?P<least>at (?:the )?(?:very )?(?:least|earliest)|(?:at )?min(?:imum)?|onwards?|upwards)"
    r"(?! (?:of |is )?[£$€]?\d))\b|(?P<plus>\+| plus\b)(?! ?(?:\d|an? |my |me\b))"
)
# The denial may stand a verb or two away: "I don't want to pay more than".
_DENIED = re.compile(
    rf"(?:(?P<near>(?:\b(?:no|nothing|none)|{NOT})(?: any)?)"
    rf"|(?:{NOT}|\bnothing|\bwithout|\bavoid)(?: (?:want|wanna|wish|like|to|be|go|going|pay|paying"
    r"|spend|spending|costs?|costing|weighs?|weighing|it|that|is|anything|one|any|much|afford"
    r"|really|looking|willing|able|for|have|take|takes|priced|rated|leave|leaving|arrive|depart"
    r"|get|there|come|make|do|until|a|an|something|need)){1,6}) $"
)
_CHANGED = re.compile(
    r"\b(?:chang|mov|switch|reschedul|amend|updat|push|shift|increas|reduc)\w*"
    r"(?: (?!to\b)[\w'\0]+){0,5} from (?:the )?$"
)
_ENDS_A_WISH = re.compile(r"\W*$|,| (?:and|but|please|for|with|if)\b")
_WORDS_OF_A_HEADING = 3
_SIGNS: dict[str, Operator] = {
    "<": "under", ">": "over", "<=": "at_most", "≤": "at_most", ">=": "at_least", "≥": "at_least",
}  # fmt: skip
_OPERATORS: dict[str, Operator] = {
    "under": "under", "over": "over", "at_most": "at_most", "most": "at_most", "not": "not",
    "at_least": "at_least", "least": "at_least", "plus": "at_least",
}  # fmt: skip
_OPPOSITES: dict[Operator, Operator] = {"under": "at_least", "over": "at_most"}
INCLUSIVE: dict[Operator | None, Operator] = {"under": "at_most", "over": "at_least"}


def bound_around(message: Message, start: int, end: int) -> Bound:
    """The value at `start:end`, widened to the words of its bound."""
    if found := message.before(_BEFORE, start):
        op, dimension = _meaning(found)
        if found["or_equal"]:
            op = INCLUSIVE[op]
        start = found.start()
        if op in _OPPOSITES and (denied := message.before(_DENIED, start)):
            op, start = _OPPOSITES[op], denied.start() if denied["near"] else start
        elif found[0].startswith(("until", "til")) and message.before(_DENIED, start):
            op = "at_least"
        return Bound(start, end, op, dimension)
    if found := message.after(_AFTER, end):
        op, dimension = _meaning(found)
        return Bound(start, found.end(), INCLUSIVE.get(op, op), dimension)
    return Bound(start, end, "not" if is_replaced(message, start) else None)


def bound_after_heading(text: str) -> Operator | None:
    """One that a few words part from its number, in the `text` after that: "of memory tops"."""
    message = Message(text)
    for word in islice(re.finditer(r"\w+", message.text), _WORDS_OF_A_HEADING):
        if found := message.after(_AFTER, word.end()):
            op = _meaning(found)[0]
            # "And more storage" is another wish.
            return INCLUSIVE.get(op, op) if _ENDS_A_WISH.match(message.text, found.end()) else None
    return None


def is_replaced(message: Message, start: int) -> bool:
    """Whether the value at `start` is the old one: "move it from Friday to Sunday" is no range."""
    return message.text.endswith(("from ", "from the "), 0, start) and bool(
        message.before(_CHANGED, start)
    )


def _meaning(found: re.Match[str]) -> tuple[Operator, str]:
    if found["degree"]:
        end, dimension = COMPARATIVES[found["degree"]]
        return "under" if end == "lowest" else "over", dimension
    if found.lastgroup == "sign":
        return _SIGNS[found["sign"]], ""
    is_money = re.search("budget|afford|spend|price|cost", found[0])
    return _OPERATORS[found.lastgroup or ""], "money" if is_money else ""
