"""What a column's heading says: a slot's name, what to call it, and its unit."""

import re
from collections.abc import Collection
from typing import NamedTuple

from slotwise.core.privacy import spaced_heading

_UNITS = re.compile(
    r"kg|g|lbs?|oz|mm|cm|m|km|miles|ft|inch(es)?|[mgt]b|[mg]?hz|k?wh?|mah|ml|l|sqm|sqft|m2|mph|kmh"
    r"|mins?|minutes|hrs|hours|days|weeks|months|years|pct|percent|usd|euros?|eur|gbp|chf|inr|[$£€%]"
    r"|cc"
)
# These are a unit in "duration hours", and the point in "opening hours".
_MEASURES = re.compile(r"duration|length|time|life|age|experience|warranty|wait")
_SPELT_OUT = {"qty": "quantity", "num": "number", "tel": "phone", "desc": "description"}


class Heading(NamedTuple):
    words: tuple[str, ...]
    """In lower case, without the unit."""
    unit: str

    def has(self, wanted: Collection[str]) -> bool:
        return any(word in wanted for word in self.words)


def read_heading(text: str) -> Heading:
    text, unit = spaced_heading(text), ""
    if (bracket := re.search(r"[(\[](.*?)[)\]]", text)) and bracket.start():
        text, unit = text.replace(bracket[0], " "), bracket[1].strip().removeprefix("in ")
    words = [_SPELT_OUT.get(word, word) for word in re.findall(r"[^\W_]+|[$£€%]", text)]
    if not unit and len(words) > 1 and _UNITS.fullmatch(words[-1]):
        is_period = words[-1] in ("hours", "days", "weeks", "months", "years")
        if words[-2] not in ("per", "of") and (not is_period or _MEASURES.search(text)):
            unit = words.pop()
            words = words[:-1] if words[-1] == "in" and len(words) > 1 else words
    return Heading(tuple(words), unit)


def label(heading: Heading) -> str:
    """Replies show cells as they are, so the label carries the unit: "weight in kg"."""
    plain = " ".join(heading.words)
    if heading.unit.startswith(("per ", "for ")):
        return f"{plain} {heading.unit}"
    return f"{plain} in {heading.unit}" if _UNITS.fullmatch(heading.unit) else plain


def slot_name(text: str, taken: Collection[str]) -> str:
    """A valid name that is not `taken`."""
    name = "_".join(re.findall(r"[a-z0-9]+", spaced_heading(text)))
    name = name if name[:1].isalpha() else f"column_{name or len(taken) + 1}"
    choices = [name, *(f"{name}_{number}" for number in range(2, len(taken) + 2))]
    return next(choice for choice in choices if choice not in taken)
