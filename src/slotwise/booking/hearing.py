"""The booking details in one turn: what the model heard, backed up by reading the text."""

import re
from dataclasses import dataclass, field
from datetime import date

from slotwise.booking import cues
from slotwise.booking.dates import Unclear, in_digits
from slotwise.booking.period import Details, slots_of
from slotwise.booking.ranges import find_range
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
_MOST_MENTION_WORDS = 5
_SHORTEST_KNOWN_TEXT = 4
# Inside a sentence these are as likely to be ordinary words as dates or times.
_WEAK = re.compile(r"(?:\b(?:on|at|the|of|for|in|this|sat|sun|day|night|[12]th|(?<!\d )\d+)\b ?)*")


@dataclass
class Heard:
    values: dict[str, str] = field(default_factory=dict)
    faults: dict[str, str] = field(default_factory=dict)
    """Slot → why what was said for it cannot be taken."""
    is_bare: bool = False
    """Whether the whole text answers the question that was asked."""


def hear(domain: Domain, request: Request, asked: str | None, known: Details, today: date) -> Heard:
    """`asked` is the slot that the assistant has just asked for."""
    return _Hearing(domain, request, asked, known, today).run()


class _Hearing:
    def __init__(
        self, domain: Domain, request: Request, asked: str | None, known: Details, today: date
    ) -> None:
        self.domain, self.request, self.known, self.today = domain, request, known, today
        self.slots = domain.booking_slots
        self.asked = asked if asked in self.slots else None
        self.text = request.text[: 4 * LONGEST_VALUE].replace("’", "'")
        self.bare = _bare(self.text)
        self.said = {name: request.given[name] for name in self.slots if request.given.get(name)}
        self.heard = Heard()

    def run(self) -> Heard:
        for name in slots_of(self.domain, "person"):
            parts = [word.key for word in words(self.said.get(name, ""))]
            if all(part in _NEVER_IN_A_NAME or part.isdigit() for part in parts):
                self.said.pop(name, None)
        if self.asked:
            self._take_answer(self.asked)
        if not (self.said or self.request.is_search):
            self._take_mentions()
            self._take_introduction()
        elif self.request.verb == "book":
            self._take_the_rest()
        self._leave_searched_times()
        self._take_counts()
        self._take_range()
        self._take_contacts("phone")
        self._take_contacts("email")
        for name in (name for name in self.slots if name in self.said):
            slot, said = self.slots[name], self.said[name]
            value = self._read(name, said) or self._read(name, _bare(said))
            if isinstance(value, str):
                self.heard.values[name] = value
            elif value or said or name == self.asked:
                is_choice = slot.type == "category" and slot.values
                self.heard.faults[name] = str(value or (choices(slot) if is_choice else ""))
        return self.heard

    def _read(self, name: str, said: str) -> str | Unclear | None:
        dates = slots_of(self.domain, "date")
        start = {**self.known, **self.heard.values}.get(dates[0]) if name in dates[1:] else None
        setting = Setting(self.text, self.today, date.fromisoformat(start) if start else None)
        try:
            return read(self.slots[name], said, setting)
        except Unclear as unclear:
            return unclear

    def _means(self, name: str, said: str) -> bool:
        return self.slots[name].type not in _FREE_TEXT and self._read(name, said) is not None

    def _take_answer(self, asked: str) -> None:
        """A text that is all answer belongs to the slot asked for, wherever the model put it."""
        slot = self.slots[asked]
        answer = _answer(slot, self.request, self.text, self.said.get(asked))
        if not answer or self._read(asked, answer) is None:
            return
        # "Saturday" is no name, and words that hold other details are no note.
        if slot.type == "person" and any(self._means(name, self.bare) for name in self.slots):
            return
        parts = {
            n: said for n, said in self.said.items() if n != asked and key(said) != key(answer)
        }
        if slot.type in _FREE_TEXT and any(self._means(n, said) for n, said in parts.items()):
            return
        self.said = {name: said for name, said in self.said.items() if not locate(said, self.text)}
        self.said[asked], self.heard.is_bare = answer, True

    def _take_mentions(self) -> None:
        """Dates and times that the model missed. Missing one in a yes would book the wrong day."""
        is_plain = not (cues.is_negated(self.text) or cues.is_question(self.text))
        is_amending = self.request.verb == "amend" and cues.asks_to_amend(self.text)
        rest = [token.strip(".,;!?") for token in self.text[:LONGEST_VALUE].split()]
        for kind in _SELF_EVIDENT:
            names = slots_of(self.domain, kind)
            name = self.asked if self.asked in names else names[0] if len(names) == 1 else None
            if name is None:
                continue
            if not in_digits(self.bare).isdigit() and self._means(name, self.bare):
                self.said[name] = self.bare
                return
            if is_amending or (is_plain and (name == self.asked or self.request.verb == "yes")):
                self._take_longest(name, rest)

    def _take_the_rest(self) -> None:
        """The dates and times of a request to book, where the model caught only some."""
        text = self.text[:LONGEST_VALUE]
        for said in [
            *self.said.values(),
            *(self.request.row.values.values() if self.request.row else ()),
        ]:
            if len(said) >= _SHORTEST_KNOWN_TEXT and (span := locate(said, text)):
                text = f"{text[: span[0]]} | {text[span[1] :]}"
        rest = [token.strip(".,;!?") for token in text.split()]
        for kind in () if cues.is_negated(text) else _SELF_EVIDENT:
            names = slots_of(self.domain, kind)
            if len(names) == 1 and names[0] not in self.said:
                self._take_longest(names[0], rest)

    def _leave_searched_times(self) -> None:
        """A time to arrive by is not also the time to be picked up."""
        for name in set(slots_of(self.domain, "time")) - {self.asked, *self.request.given}:
            searched = [self._read(name, one) for one in self.request.searched_times]
            if name in self.said and self._read(name, self.said[name]) in searched:
                del self.said[name]

    def _take_counts(self) -> None:
        """ "Make it 5 people" corrects a count, even if the model repeats the one read back."""
        if self.request.is_search or cues.is_question(self.text):
            return
        for name in self.known.keys() & slots_of(self.domain, "number"):
            nouns = "|".join(re.escape(fold(one)) for one in self.domain.slot_wordings(name))
            counts = re.findall(rf"(?<!not )(?<![\w.:])(\d+) (?:{nouns})s?\b", in_digits(self.text))
            if len(counts) == 1 and counts[0] != self.known[name]:
                self.said[name] = counts[0]

    def _take_range(self) -> None:
        """ "From Friday to Sunday" gives the day and the length, whichever day the model took."""
        dates, lengths = slots_of(self.domain, "date"), slots_of(self.domain, "duration")
        if not dates or cues.asks_for_a_change(self.text) or self.request.verb == "amend":
            return
        found = find_range(self.text[:LONGEST_VALUE], self.today, self.slots[dates[0]].date_order)
        if found is None:
            return
        self.said |= {name: day.isoformat() for name, day in zip(dates, found, strict=False)}
        if len(lengths) == 1 and (unit := self.slots[lengths[0]].unit) in ("days", "nights"):
            self.said[lengths[0]] = f"{(found[1] - found[0]).days + (unit == 'days')} {unit}"

    def _take_introduction(self) -> None:
        """A name that the model missed: "no, the name is Ash"."""
        names, clause = slots_of(self.domain, "person"), self.text.rpartition(",")[2].strip()
        name = _person(self.request, clause) if _INTRODUCTION.match(clause) else None
        is_detail = name and any(self._means(other, name) for other in self.slots)
        if len(names) == 1 and name and name.istitle() and not is_detail:
            self.said[names[0]] = name

    def _take_longest(self, name: str, tokens: list[str]) -> None:
        for size in range(_MOST_MENTION_WORDS, 0, -1):
            for first in range(len(tokens) - size + 1):
                said = " ".join(tokens[first : first + size])
                if not _WEAK.fullmatch(in_digits(said)) and self._means(name, said):
                    self.said[name] = said
                    tokens[first : first + size] = ["|"]
                    return

    def _take_contacts(self, kind: str) -> None:
        names, found = slots_of(self.domain, kind), find_contact(kind, self.text)
        meant = [n for n in names if n == self.asked] or [n for n in names if n in self.said]
        is_offered = names and not (self.request.is_search or self.heard.is_bare)
        if found and (meant or is_offered):
            self.said = {n: v for n, v in self.said.items() if key(v) != key(found) or n in names}
            if sum(name in self.said for name in names) < 2:
                self.said[(meant or names)[0]] = found
        for name in names:
            # The model may garble or invent digits; only the user's own are taken.
            if name in self.said and fold(self.said[name]) not in fold(self.text):
                self.said[name] = ""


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
    if request.is_search or verb in ("cancel", "amend") or "?" in text:
        return None
    if slot.type == "person":
        name = _person(request, text)
        # The model may cut a name short; the user's own capitals show where it ends.
        return name if name and (not given or name.istitle()) else None
    if given:
        return None
    if cues.is_refusal(verb, text):
        invites_no = re.match(r"(?i)(?:any|do|is|are|would)", slot.question or "")
        return "none" if invites_no and len(words(text)) <= 3 else None
    return text.strip() if verb in ("", "off_topic") and words(text) else None


def _person(request: Request, text: str) -> str | None:
    # Fewer fillers than elsewhere, since "On" and "Say" are also names.
    fillers = (
        r"(?i)^(?:(?:yes|yeah|no|ok|okay|sure|oh|um|well|hi),? )?(?:just )?(?:it'?s |it is |for )?"
    )
    text = re.sub(fillers, "", " ".join(text.split()))
    text = _CLOSING.sub("", text[:LONGEST_VALUE])
    name = _INTRODUCTION.sub("", text)
    parts = name.split()
    is_shaped = 0 < len(parts) <= _MOST_NAME_WORDS and all(map(_NAME.fullmatch, parts))
    if not is_shaped or any(key(part) in _NEVER_IN_A_NAME for part in parts):
        return None
    return name if name != text or name.istitle() or request.verb == "" else None
