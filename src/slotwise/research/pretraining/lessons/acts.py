"""A Schema-Guided user's acts as commands. Only what the message says is a command."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from slotwise.core import commands as c
from slotwise.core.notation import clean
from slotwise.core.scene import Scene
from slotwise.core.state import DONTCARE, Comparison, Value
from slotwise.core.text import locate, words
from slotwise.english.scan import scan
from slotwise.english.spans import Amount
from slotwise.recipes.schema_text import domain_text
from slotwise.research.pretraining.lessons.services import Draft
from slotwise.tables.lexicon import Lexicons

_FIRST, _LAST = -1, 10_000
_BOOKING_INTENTS = ("Reserve", "Buy", "Book", "GetRide")
_ASKING_INTENTS = {"GetTimesForMovie": "show_time", "GetEventDates": "date"}
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_BOOK = re.compile(r"(?i)\b(?:book|reserv|buy|purchas|schedul|appointment)")
_ANOTHER = re.compile(r"(?i)\b(?:else|others?|another|different|more|alternat\w+|additional)\b")
_YES = re.compile(
    r"(?i)\W*(?:y[eu][aps]|sure|correct|.{0,24}\b(?:sounds?|works?|that(?:'s| is))\b)"
)
_NO = re.compile(r"(?i)\W*(?:\w+\W+)?(?:no|nope|nah|not)\b")
_WHEN = re.compile(r"(?i)\b(?:when|times?|timings?|dates?|showtimes?)\b")
_THANKS = re.compile(r"(?i)thank|appreciat|grateful")
_NO_MIND = re.compile(
    r"(?i)\bany(?!thing else| other)|matter|\bcare|\bmind\b|prefer|whatever|picky"
)
_UNNEEDED = re.compile(r"(?i)(?:n't|not|no) (?:\w+ )?(?:need|have to|necessar|matter|care|requir)")


class Act(NamedTuple):
    service: str
    kind: str
    slot: str
    said: Sequence[str]
    values: Sequence[str]
    """As the service's database spells them."""


class Turn(NamedTuple):
    text: str
    acts: Sequence[Act]


@dataclass(frozen=True)
class Speech:
    turn: Turn
    system: Turn
    """The reply before it."""
    drafts: Mapping[str, Draft]
    lexicons: Lexicons
    scene: Scene

    def has(self, *kinds: str) -> bool:
        return any(act.kind in kinds for act in self.turn.acts)


class UnclearError(Exception):
    """The acts do not settle what a model should write."""


Placed = tuple[int, c.Command]
"""A command, and where the message says it."""


def commands_of(speech: Speech) -> c.Commands:
    """In the order of the message. Empty for a turn that cannot be taught."""
    try:
        placed = [one for act in speech.turn.acts for one in _business(act, speech)]
    except UnclearError:
        return ()
    commands = [command for _, command in sorted(placed, key=lambda one: one[0])]
    wishing = {one.domain for one in commands if not isinstance(one, c.Find)}
    commands = [x for x in commands if not (isinstance(x, c.Find) and x.domain in wishing)]
    return tuple(dict.fromkeys([*_answer(speech, commands), *(commands or _courtesies(speech))]))


def _answer(speech: Speech, business: Sequence[c.Command]) -> Iterator[c.Command]:
    text = speech.turn.text
    is_yes = speech.has("AFFIRM_INTENT", "SELECT") and (not business or _YES.match(text))
    if is_yes or speech.has("AFFIRM"):
        yield c.Affirm()
    elif speech.has("NEGATE", "NEGATE_INTENT"):
        if _NO.match(text) or not (business or speech.has("THANK_YOU", "GOODBYE")):
            yield c.Deny()
        for one in c.of_kind(c.Set, tuple(business)) if speech.scene.question == "confirm" else ():
            if one.slot in speech.lexicons[one.domain or ""].domain.booking_slots:
                yield c.Amend(domain=one.domain)


def _courtesies(speech: Speech) -> Iterator[c.Command]:
    is_over = speech.has("GOODBYE") or (speech.has("NEGATE") and speech.has("THANK_YOU"))
    if _THANKS.search(speech.turn.text) or (speech.has("THANK_YOU") and not is_over):
        yield c.Talk("thanks")
    if is_over:
        yield c.Talk("bye")


def _business(act: Act, speech: Speech) -> Iterator[Placed]:
    table = speech.drafts[act.service]
    for place, command in _placed(act, speech, table):
        yield place, replace(command, domain=table.name)


def _placed(act: Act, speech: Speech, table: Draft) -> Iterator[Placed]:
    text = speech.turn.text
    booking = _BOOK.search(text) if table.domain.booking_slots else None
    match act.kind:
        case "INFORM":
            yield _wish(act, speech, table)
            if booking and not speech.scene.booking and not speech.has("NEGATE_INTENT"):
                yield booking.start(), c.Book()
        case "REQUEST":
            yield _question(act.slot, text, table)
        case "REQUEST_ALTS":
            # With a new wish, the corpus has this act whether or not the user says so.
            if (found := _ANOTHER.search(text)) or not speech.has("INFORM"):
                yield found.start() if found else _FIRST, c.Another()
        case "AFFIRM_INTENT" if booking:
            yield booking.start(), c.Book()
        case "AFFIRM":
            for asked in speech.system.acts:
                if asked.kind == "REQUEST" and len(asked.said) == 1:
                    yield _FIRST, _wish(asked, replace(speech, turn=speech.system), table)[1]
        case "INFORM_INTENT" if act.said[0] in _ASKING_INTENTS and _WHEN.search(text):
            yield _question(_ASKING_INTENTS[act.said[0]], text, table)
        case "INFORM_INTENT" if booking:
            yield booking.start(), c.Book()
        case "INFORM_INTENT" if act.said[0].startswith(_BOOKING_INTENTS) and speech.scene.shown:
            yield _FIRST, c.Book()
        case "INFORM_INTENT":
            if act.said[0].startswith("Play") and not speech.has("INFORM"):
                raise UnclearError
            yield _FIRST, c.Find()


def _question(slot: str, text: str, table: Draft) -> Placed:
    own = table.slots.get(slot)
    if own not in table.domain.columns or own is None or own == table.domain.name_slot:
        raise UnclearError
    if (place := _cue(slot, text, table)) == _LAST and "?" not in text:
        raise UnclearError  # some writers left the question out
    return place, c.Ask(own)


def _wish(act: Act, speech: Speech, table: Draft) -> Placed:
    text, said, value = speech.turn.text, act.said[0], act.values[0]
    role, slot = table.service.roles[act.slot].kind, table.slots.get(act.slot)
    span = locate(said, text)
    if not span and said.isdecimal() and int(said) < len(_NUMBERS):
        span = locate(_NUMBERS[int(said)], text)
    place = span[0] if span else _cue(act.slot, text, table)
    if value == DONTCARE:
        if slot is None or role == "name" or not _NO_MIND.search(text):
            raise UnclearError
        return place, c.Set(slot, DONTCARE)
    if slot is None:
        return place, c.Party(int(value))
    if role == "yesno":
        is_unneeded = value == "False" and _UNNEEDED.search(text)
        return place, c.Set(slot, DONTCARE if is_unneeded else "yes" if value == "True" else "no")
    if role in ("people", "count", "number", "price"):
        is_column = slot in table.domain.columns
        return place, c.Set(slot, _bounded(value, text) if is_column else value)
    lexicon = speech.lexicons[table.name]
    if role == "category" and clean(value) in domain_text(lexicon, [slot]):
        return place, c.Set(slot, value)
    if not span:
        raise UnclearError
    if role == "name":
        return place, c.Name(said)
    if role == "category" and lexicon.known(slot, value):
        return place, c.Set(slot, value, words=said)
    unit = re.match(r"[ -](?:day|night)s?", text[span[1] :]) if role == "duration" else None
    return place, c.Set(slot, said + (unit[0] if unit else ""))


def _bounded(number: str, text: str) -> Value:
    """The corpus labels "4.2 or higher" as 4.2."""
    plain = f"{float(number):g}"
    for span in scan(text, date.min.replace(2019)):
        if isinstance(span, Amount) and span.op and span.numbers == (float(number),):
            return Comparison(op=span.op, value=(plain,))
    return plain


def _cue(slot: str, text: str, table: Draft) -> int:
    """Where the message speaks of a slot whose value it does not spell out."""
    role = table.service.roles[slot]
    cues = {word[:5] for one in (*role.headings, *role.cues) for word in one.split()}
    cues -= {"of", "to", "at", "and", "has", "on"}
    return next((word.start for word in words(text) if word.key[:5] in cues), _LAST)
