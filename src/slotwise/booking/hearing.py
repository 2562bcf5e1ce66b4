"""The booking details in one turn: what the model heard, backed up by reading the text."""

import re
from dataclasses import dataclass, field
from datetime import date

from slotwise.booking import cues
from slotwise.booking.dates import Unclear
from slotwise.booking.period import Details, slots_of
from slotwise.booking.reading import LONGEST_VALUE, Setting, choices, find_contact, read
from slotwise.booking.turn import Request
from slotwise.core.schema import Domain, Slot
from slotwise.core.text import fold, key, locate, words

_OPENING = re.compile(
    r"(?i)^(?:(?:yes|yeah|no|ok|okay|sure|oh|um|well|sorry|actually|but|please|just|only|maybe"
    r"|about|around|how about|what about|let'?s say|say|(?:make|change|move) (?:it|that)(?: to)?"
    r"|it'?s|it is|that'?s|we are|we'?re|there (?:are|will be)|for|from|starting|until|till|on|at"
    r"|i(?:'d like| want| need)(?: it)?)\b[ ,.!]*)+"
)
_CLOSING = re.compile(r"(?i)(?:[ ,.!?]|\b(?:please|thanks|thank you|instead|then|is fine)\b)+$")
_INTRODUCTION = re.compile(
    r"(?i)^(?:(?:my|the) name(?: is|'s)|name'?s?:?(?: is)?|i'?m|i am|this is|call me"
    r"|(?:(?:put|book) it )?(?:under|in)(?: the name(?: of)?)?) +"
)
_NAME = re.compile(r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f'.-])*")
_NEVER_IN_A_NAME = frozenset(
    re.findall(
        r"\w+",
        """i me my you your we us it its is are was be the this that these there and or but to of
        for with what which who why how when where yes no not ok okay sure hello hi hey bye goodbye
        thanks thank please sorry help wait stop cancel book booking change can could would want
        need know dont never mind nothing none any anything other another else one good great fine
        cool nice hmm um uh later again back skip cheap cheaper more less show tell name same too
        very really maybe whatever huh pardon""",
    )
)
_MOST_NAME_WORDS = 4
_FREE_TEXT = ("person", "text", "category")
_SELF_EVIDENT = ("date", "duration", "time")
"""Kinds that their wording gives away, unlike a bare number."""


@dataclass
class Heard:
    values: dict[str, str] = field(default_factory=dict)
    faults: dict[str, str] = field(default_factory=dict)
    """Slot → why what was said for it cannot be taken."""
    is_bare: bool = False
    """Whether the whole text answers the question that was asked."""


def hear(domain: Domain, request: Request, asked: str | None, known: Details, today: date) -> Heard:
    slots, text = domain.booking_slots, request.text[: 4 * LONGEST_VALUE].replace("’", "'")
    heard, dates = Heard(), slots_of(domain, "date")
    said = {name: request.given[name] for name in slots if request.given.get(name)}
    bare = _bare(text)

    def attempt(name: str, words: str) -> str | Unclear | None:
        start = {**known, **heard.values}.get(dates[0]) if name in dates[1:] else None
        setting = Setting(text, today, date.fromisoformat(start) if start else None)
        try:
            return read(slots[name], words, setting)
        except Unclear as unclear:
            return unclear

    def has_meaning(name: str) -> bool:
        return slots[name].type not in _FREE_TEXT and attempt(name, bare) is not None

    if asked in slots and (answer := _answer(slots[asked], request, text, said.get(asked))):
        is_free = slots[asked].type in _FREE_TEXT
        # "Saturday" is no name, and a note that the model split into details is not a note.
        is_other = slots[asked].type == "person" and any(map(has_meaning, slots))
        is_split = is_free and any(key(value) != key(answer) for value in said.values())
        if not (is_other or is_split) and attempt(asked, answer) is not None:
            said = {name: value for name, value in said.items() if not locate(value, text)}
            said[asked], heard.is_bare = answer, True
    if not (said or request.is_search or bare.isdigit()):
        for kind in _SELF_EVIDENT:
            names = slots_of(domain, kind)
            if len(names) == 1 and not said and has_meaning(names[0]):
                said[names[0]] = bare
    for kind in ("phone", "email"):
        names, found = slots_of(domain, kind), find_contact(kind, text)
        meant = [name for name in names if name == asked] or [n for n in names if n in said]
        if found and (meant or (names and not request.is_search and not heard.is_bare)):
            said = {n: v for n, v in said.items() if key(v) != key(found) or n in names}
            if len([name for name in names if name in said]) < 2:
                said[(meant or names)[0]] = found
        for name in names:
            # The model may garble or invent digits; only the user's own are taken.
            if name in said and fold(said[name]) not in fold(text):
                said[name] = ""
    for name in (name for name in slots if name in said):
        value = attempt(name, said[name]) or attempt(name, _bare(said[name]))
        if isinstance(value, str):
            heard.values[name] = value
        elif value or said[name] or name == asked:
            is_choice = slots[name].type == "category" and slots[name].values
            heard.faults[name] = str(value or (choices(slots[name]) if is_choice else ""))
    return heard


def _bare(text: str) -> str:
    return _CLOSING.sub("", _OPENING.sub("", " ".join(text.split())[:LONGEST_VALUE]))


def _answer(slot: Slot, request: Request, text: str, given: str | None) -> str | None:
    """The words to try as the whole answer to the question about `slot`."""
    verb, bare = request.verb, _bare(text)
    if slot.type == "yesno":
        if request.is_search or given or verb == "cancel" or re.search(r"(?i)\bbook", text):
            return None
        is_yes = not cues.is_negated(text) and (verb == "yes" or cues.opens_with_yes(text))
        return "yes" if is_yes else "no" if cues.is_refusal(verb, text) else None
    if slot.type in ("phone", "email"):
        return bare if find_contact(slot.type, bare) == bare else None
    if slot.type not in _FREE_TEXT:
        return bare
    if slot.type == "category" and slot.values:
        named = [value for value in slot.values if locate(value, text)]
        is_plain = not (cues.is_negated(text) or cues.is_question(text) or request.is_search)
        return named[0] if len(named) == 1 and is_plain else bare
    if given or request.is_search or verb in ("cancel", "amend") or "?" in text:
        return None
    if slot.type == "person":
        return _person(request, text)
    if cues.is_refusal(verb, text):
        invites_no = re.match(r"(?i)(?:any|do|is|are|would)", slot.question or "")
        return "none" if invites_no and len(words(text)) <= 3 else None
    return text.strip() if verb in ("", "off_topic") and words(text) else None


def _person(request: Request, text: str) -> str | None:
    # Fewer fillers than elsewhere, since "On" and "Say" are also names.
    fillers = r"(?i)^(?:(?:yes|ok|okay|sure|oh|hi),? )?(?:it'?s |it is |for )?"
    text = re.sub(fillers, "", " ".join(text.split()))
    text = _CLOSING.sub("", text[:LONGEST_VALUE])
    name = _INTRODUCTION.sub("", text)
    parts = name.split()
    is_shaped = 0 < len(parts) <= _MOST_NAME_WORDS and all(map(_NAME.fullmatch, parts))
    if not is_shaped or any(key(part) in _NEVER_IN_A_NAME for part in parts):
        return None
    return name if name != text or name.istitle() or request.verb == "" else None
