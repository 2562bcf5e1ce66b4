"""What people said to a restaurant's and a hotel's booking line, as lessons.

Both corpora mark a booking's details. Restaurants-8k has no intents, so rules find them, and a
message that may hold anything else is left out.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from random import Random
from typing import Any, NamedTuple, Self

from slotwise.core import commands as c
from slotwise.core.roles import party_slot
from slotwise.core.scene import Scene
from slotwise.english.scan import scan
from slotwise.english.spans import Amount, Headcount
from slotwise.importers.source import Source, expecting
from slotwise.research.pretraining.lessons.services import Service, draft, lexicons_of
from slotwise.simulation.lesson import Lesson

TRAINING_SHARE = 0.85
"""Of Restaurants-8k, in file order. The rest is dev."""

_UNLABELLED = re.compile(
    r"(?i)side\b|garden|patio|terrace|door|interior|window|booth|floor|\blate\b|runn|wheelchair|"
    r"food|vegan|cuisine|area|\bnot\b|n't|instead|from .* to |open|close|menu|\bbar\b|earl|"
    r"\badd\b|more"
)
_DEEDS: Sequence[tuple[re.Pattern[str], c.Command]] = (
    (re.compile(r"(?i)cancel"), c.Cancel()),
    (re.compile(r"(?i)\b(?:chang|mov|updat|modif|amend|adjust|alter|resched|switch)"), c.Amend()),
    (re.compile(r"(?i)\b(?:i|we)(?: ha(?:ve|d)|'ve got| made) (?:a|my)\b|booked"), c.Recall()),
    (re.compile(r"(?i)availab|\bfree\b|(?:you have|there) (?:a|any)"), c.AskFree()),
    (
        re.compile(r"(?i)\b(?:book|reserve)\b|(?:make|like|get|need|want) a (?:res|book|table)"),
        c.Book(),
    ),
)
_ANSWERS: Sequence[tuple[re.Pattern[str], c.Command]] = (
    (re.compile(r"(?i)(?:yes|yeah|yep)\b"), c.Affirm()),
    (re.compile(r"(?i)(?:no|nope)\b"), c.Deny()),
)
_KINDS = {
    "first_name": "person", "last_name": "person", "person_name": "person", "date_from": "date",
    "date_period": "duration", "time_from": "time", "adults": "people", "kids": "people",
}  # fmt: skip
_INTENTS: Mapping[str, c.Command] = {
    "affirm": c.Affirm(),
    "deny": c.Deny(),
    "make_open_apply_setup_get_activate": c.Book(),
    "change": c.Amend(),
    "cancel_close_leave_freeze": c.Cancel(),
    "repeat": c.Talk("repeat"),
    "handoff": c.Talk("person"),
}
_COURTESIES = {"greet": c.Talk("hello"), "thank": c.Talk("thanks"), "end_call": c.Talk("bye")}
_SETTINGS = {"booking", "existing", "new", "restaurant", "spa", "acknowledge"}
_QUESTIONS = {"request_info", "when", "how_much", "how", "limits", "how_long"}
_BUSINESS = {"check_in", "check_out", "restaurant", "spa", "gym", "room_service", "housekeeping"}


class Detail(NamedTuple):
    start: int
    kind: str
    """A type of booking slot, or `people`."""
    value: str


class Message(NamedTuple):
    text: str
    commands: c.Commands
    """All but the details."""
    details: Sequence[Detail]
    asked: str = ""
    """The kind of detail that it answers a question for."""


@dataclass(frozen=True)
class BookingLines:
    services: Sequence[Service]
    """Those whose tables the messages are set in."""
    entries: Sequence[Message]

    @classmethod
    def of_restaurants(cls, corpus: Source, services: Mapping[str, Service]) -> Self:
        with expecting("Restaurants-8k", corpus.place("train.json")):
            entries = corpus.json("train.json")
            messages = map(_to_restaurant, entries[: int(len(entries) * TRAINING_SHARE)])
            return cls([services["Restaurants_1"]], [one for one in messages if one])

    @classmethod
    def of_hotels(cls, corpus: Source, services: Mapping[str, Service]) -> Self:
        with expecting("NLU++", corpus.path):
            folds = corpus.parts("fold*.json", unless="banking/*")
            entries = [entry for fold in folds for entry in corpus.json(fold)]
            tables = [services["Hotels_1"], services["Restaurants_1"]]
            return cls(tables, [one for one in map(_to_hotel, entries) if one])

    def lessons(self, message: Message, random: Random) -> Iterator[Lesson]:
        """One, unless the table that is drawn for it has no slot for one of its details."""
        has_time = any(one.kind == "time" for one in message.details)
        table = draft(self.services[-1 if has_time else 0], {}, random)
        slots = {slot.type: name for name, slot in table.domain.booking_slots.items()}
        by_kind: dict[str, str | None] = {**slots, "people": party_slot(table.domain)}  # type: ignore[dict-item]
        commands = list(message.commands)
        for _, kind, value in sorted(message.details):
            if slot := by_kind.get(kind):
                commands.append(c.Set(slot, value))
            elif kind == "people":
                commands.append(c.Party(int(value)))
            else:
                return
        scenes = [Scene(), Scene(1), Scene(1, "open")]
        if asked := by_kind.get(message.asked):
            scenes = [Scene(1, "open", "slot", asked)]
        elif message.asked:
            return
        elif c.has(message.commands, c.Amend, c.Cancel, c.Recall):
            scenes = [Scene(), Scene(1, "made"), Scene(1, "made")]
        lexicons, scene = lexicons_of([table]), random.choice(scenes)
        yield Lesson(lexicons, message.text, tuple(commands), {}, table.name, scene)


def _to_restaurant(entry: Mapping[str, Any]) -> Message | None:
    text = entry["userInput"].get("text", "")
    spans: dict[str, list[int]] = {}
    for label in entry.get("labels", ()):
        ends = label["valueSpan"].get("startIndex", 0), label["valueSpan"]["endIndex"]
        spans.setdefault(_KINDS.get(label["slot"], label["slot"]), []).extend(ends)
    if not spans or _UNLABELLED.search(text):
        return None
    details = []
    for kind, some in spans.items():
        said = text[min(some) : max(some)].rstrip(".")
        if not (value := _headcount(said) if kind == "people" else said):
            return None
        details.append(Detail(min(some), kind, value))
    answers = [command for pattern, command in _ANSWERS if pattern.match(text)]
    deeds = [command for pattern, command in _DEEDS if pattern.search(text)]
    asked = next(iter(entry.get("context", {}).get("requestedSlots", ())), "")
    return Message(text, (*answers, *deeds[:1]), details, _KINDS.get(asked, asked))


def _headcount(said: str) -> str:
    """The corpus marks the words and gives no value. Empty where code cannot count them."""
    match scan(said, date.min.replace(2019), expecting="number"):
        case [Headcount(size)]:
            return str(size)
        case [Amount((number,))] if len(said.split()) <= 2 and number == int(number):
            return str(int(number))
    return ""


def _to_hotel(entry: Mapping[str, Any]) -> Message | None:
    text, intents, slots = entry["text"], set(entry.get("intents", ())), entry.get("slots", {})
    if "handoff" in intents:
        return Message(text, (c.Talk("person"),), ())
    if intents & _QUESTIONS and intents & _BUSINESS and intents <= _QUESTIONS | _BUSINESS:
        return Message(text, (c.Talk("faq"),), ())
    is_booking = "booking" in intents or "make_open_apply_setup_get_activate" not in intents
    if not is_booking or not intents <= {*_INTENTS, *_COURTESIES, *_SETTINGS}:
        return None
    details = _hotel_details(text, slots)
    commands = [command for intent, command in _INTENTS.items() if intent in intents]
    if details is None:
        return None
    if c.Book() in commands and _DEEDS[3][0].search(text):
        commands[commands.index(c.Book())] = c.AskFree()
    if (rooms := slots.get("rooms", {}).get("value", 1)) != 1:
        commands.append(c.Quantity(int(rooms)))
    if not commands and not details:
        commands = [command for intent, command in _COURTESIES.items() if intent in intents]
    return Message(text, tuple(commands), details) if commands or details else None


def _hotel_details(text: str, slots: Mapping[str, Any]) -> list[Detail] | None:
    """`None` if one of them has no place in a booking."""
    details: dict[str, Detail] = {}
    for name, slot in slots.items():
        kind, start = _KINDS.get(name, name), slot["span"][0]
        if kind == "people" and isinstance(slot["value"], int):
            before = details.get(kind, Detail(start, kind, "0"))
            details[kind] = before._replace(value=str(int(before.value) + slot["value"]))
        elif (kind == "duration" and re.search(r"(?:night|day|\d week)s?$", slot["text"])) or (
            kind in ("date", "time", "person") and kind not in details
        ):
            details[kind] = Detail(start, kind, slot["text"])
        elif name not in ("date_to", "rooms"):
            return None
    if "date_to" in slots:
        if "date" not in details:
            return None
        first, (start, end) = details["date"], slots["date_to"]["span"]
        if not 0 < start - first.start - len(first.value) <= len(" through the "):
            return None
        details["date"] = first._replace(value=text[first.start : end])
    return list(details.values())
