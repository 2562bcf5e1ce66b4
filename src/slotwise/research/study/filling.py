"""Filling in other systems' delexicalised replies, from their own states and the tables."""

import re
import string
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from slotwise.booking.references import as_reference
from slotwise.core.dialogue import Dialogue
from slotwise.core.schema import Domain
from slotwise.core.state import DONTCARE, Value
from slotwise.core.text import key
from slotwise.core.values import NUMBER_WORDS
from slotwise.english.words import article, plural
from slotwise.evaluation.active_domains import from_placeholders, from_states
from slotwise.evaluation.predictions import Predicted
from slotwise.project.folder import Project
from slotwise.replying.fill import count_text, describe
from slotwise.research.scorers.multiwoz.placeholders import slot_of
from slotwise.tables.table import Row, Table

_PLACEHOLDER = re.compile(r"(?i)(?:\b(an?|the) +)?\[([\w\s.-]+)\]")
_REPEATED_ADDRESS = re.compile(r"(\[\w*address\])(?:[ ,]*\1)+")
_CUT_OFF = re.compile(r"\[\w*$")
_AFTER_SEVERAL = re.compile(
    rf"(?i)\b(?:{'|'.join(NUMBER_WORDS[2:])}|[2-9]|\d\d+|several|many|few)"
    r" (?!star|night|people)(?:(?!an? |the )\w+ ){0,2}$"
)
_ROWS_AT_HAND = 20
_UNKNOWN = "unknown"
# What a published placeholder can stand for, where a project has no slot of its name.
_SLOTS = {
    "arrive": ("arriveby",),
    "car": ("type",),
    "day": ("bookday",),
    "id": ("trainid",),
    "leave": ("leaveat",),
    "open": ("openhours",),
    "people": ("bookpeople",),
    "price": ("entrancefee", "pricerange"),
    "stay": ("bookstay",),
    "time": ("booktime", "duration"),
}


def filled_replies(
    dialogue: Dialogue, turns: Sequence[Predicted], project: Project, seed: str
) -> list[str]:
    """The reply of each of `turns`, whose states use the project's slot names."""
    made_up = _made_up(Random(seed))
    has_our_references = any(_reference_in(turn.system or "") for turn in dialogue.turns)
    replies = []
    estimates = from_states(turn.state for turn in turns)
    for turn, predicted, estimate in zip(dialogue.turns, turns, estimates, strict=False):
        booked = made_up | {
            span.slot: (turn.system or "")[span.start : span.end]
            for span in turn.spans or ()
            if span.slot in made_up
        }
        if predicted.text is None:
            likeliest = [
                *from_placeholders(predicted.response, project.schema.domains),
                *predicted.active_domains,
                *estimate,
                *(name for name in project.schema.domains if name in turn.user.lower()),
                *reversed(predicted.state),
            ]
            replies.append(_Reply(project, predicted, likeliest, booked).text())
        elif not has_our_references and (ours := _reference_in(predicted.text)):
            replies.append(predicted.text.replace(ours, booked["reference"]))  # its form would tell
        else:
            replies.append(predicted.text)
    return replies


def _made_up(random: Random) -> dict[str, str]:
    """What only a booking could say, for turns where the human reply does not say it either."""
    return {
        "reference": "".join(random.choices(string.ascii_lowercase + string.digits, k=8)),
        "phone": f"07700900{random.randrange(1000):03}",  # a range that is kept for fiction
        "type": f"{random.choice(('black', 'red', 'white'))} {random.choice(('ford', 'skoda'))}",
    }


@dataclass
class _Search:
    """One domain's rows, as one reply speaks of them."""

    matches: int
    rows: list[Row]
    """The first matches, or else the first rows that come nearest."""
    given: list[str] = field(default_factory=list)
    """The slots that the reply has given of the first row."""

    def value(self, slot: str, is_name: bool) -> str | None:
        if slot in self.given:  # "[name] or [name]" speaks of two rows, "[food] or [food]" too
            said = self.rows[0].values.get(slot)
            others = [row for row in self.rows if row.values.get(slot) not in (said, None)]
            if others and (is_name or slot == self.given[-1]):
                self.rows, self.given = others, []
        self.given.append(slot)
        return self.rows[0].values.get(slot) if self.rows else None


def _search(table: Table, state: Mapping[str, Value]) -> _Search:
    state = table.effective(state)
    nearest: dict[str, Value] = {}
    for slot, value in state.items():
        if table.count(nearest | {slot: value}):
            nearest[slot] = value
    return _Search(table.count(state), table.find(nearest, limit=_ROWS_AT_HAND))


class _Reply:
    def __init__(
        self,
        project: Project,
        predicted: Predicted,
        likeliest: Sequence[str],
        booked: Mapping[str, str],
    ) -> None:
        domains = project.schema.domains
        self._domains = {name: domains[name] for name in [*likeliest, *domains] if name in domains}
        self._tables = project.tables
        self._predicted = predicted
        self._booked = booked
        self._searches: dict[str, _Search] = {}

    def text(self) -> str:
        template = _REPEATED_ADDRESS.sub(r"\1", self._predicted.response)
        template = _CUT_OFF.sub("", template)
        reply, position = "", 0
        for found in _PLACEHOLDER.finditer(template):
            reply, position = reply + template[position : found.start()], found.end()
            before, text = found[1], self._value(found[2])
            if before and not text.lower().startswith("the "):
                text = f"{before if before.lower() == 'the' else article(text)} {text}"
            # The placeholder stood for "hotels" too, so a wrong number is not the system's fault.
            elif slot_of(found[2]) == "type" and _AFTER_SEVERAL.search(reply):
                has_ending = text.endswith("s") or template[position : position + 1].isalpha()
                text = text if has_ending else plural(text)
            reply += text
        return reply + template[position:]

    def _value(self, placeholder: str) -> str:
        kind = slot_of(placeholder)
        if kind == "reference":
            return self._booked["reference"]
        places = [
            (name, slot)
            for name, domain in self._domains.items()
            for slot in _slots_meant(placeholder, name, domain)
        ]
        if places:
            of_one_domain = (self._slot_value(*one) for one in places if one[0] == places[0][0])
            return next(filter(None, of_one_domain), _UNKNOWN)
        if kind == "choice":
            matches = self._predicted.matches
            search = self._search(next(iter(self._domains), ""))
            return count_text(matches if matches is not None else search.matches if search else 1)
        return _UNKNOWN if kind else placeholder.removeprefix("value_").replace("_", " ")

    def _slot_value(self, name: str, slot: str) -> str | None:
        domain, search = self._domains[name], self._search(name)
        wish = self._predicted.state.get(name, {}).get(slot, DONTCARE)
        wanted = None if wish == DONTCARE else describe(wish)
        if search is None:
            return wanted or self._booked.get(slot)
        held = search.value(slot, is_name=slot == domain.name_slot)
        return (held or wanted) if search.matches else (wanted or held)

    def _search(self, name: str) -> _Search | None:
        if name in self._tables and name not in self._searches:
            self._searches[name] = _search(self._tables[name], self._predicted.state.get(name, {}))
        return self._searches.get(name)


def _slots_meant(placeholder: str, name: str, domain: Domain) -> Iterator[str]:
    """The slots of `domain` that a placeholder can stand for, the likeliest first."""
    by_key = {key(slot): slot for slot in domain.slots}
    written, kind = key(placeholder), slot_of(placeholder) or ""
    bare = [written, written.removeprefix("value"), written.removeprefix(key(name))]
    for one in dict.fromkeys([*bare, kind, *_SLOTS.get(kind, ())]):
        if one in by_key:
            yield by_key[one]


def _reference_in(text: str) -> str | None:
    return next(filter(None, map(as_reference, text.split())), None)
