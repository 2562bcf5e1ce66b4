"""How much of what real callers say is taken: booking details, and answers to a read-back.

    python -m benchmarks.callers DATA [--readers] [--tuning] [--errors] [--most N]

DATA holds restaurants8k-train.zip, sgd.zip and nlupp-hotels.zip. By default each message goes to
the assistant of a small restaurant project. `--readers` scores `scan` and `stance` alone, and adds
the values of NLU++. Scores are on dev: the last 15% of Restaurants-8k, Schema-Guided's dev split
and NLU++'s odd folds. `--tuning` scores the rest, and only there may `--errors` be listed.

Restaurants-8k labels spans and no values. A detail is "taken" if the booking then holds a value
for it, and `caller_values.agrees` finds nothing in the labelled span against that value. "When
asked" are the messages that the corpus marks as answers to a question for that detail, and that
give it. "Several" are those with two details or more, said at the first question.
"""

import argparse
import json
import tempfile
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator
from datetime import date, datetime
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from benchmarks.caller_values import agrees
from slotwise.assistant.definition import open_definition
from slotwise.assistant.turn import Message as Turn
from slotwise.assistant.turn import TurnResult
from slotwise.dialogue.context import Context
from slotwise.dialogue.rehearsal import rehearsal
from slotwise.english.assent import stance
from slotwise.english.scan import scan
from slotwise.english.spans import Amount, Clock, Contact, Days, Headcount

NOW = datetime(2018, 1, 1, 0, 0)
"""The callers name dates in 2018."""
HOTELS_TODAY = date(2022, 3, 15)
DEV_SHARE = 0.15
TYPES = {"date": "date", "time": "time", "people": "number", "name": "person"}
ANSWERS = {
    "date": "30 December 2018",
    "time": "11:55 pm",
    "people": "19 people",
    "name": "Ada Quill",
}
"""What brings the booking to each next question. No caller says these."""
Details = dict[str, str]


class Message(NamedTuple):
    text: str
    asked: list[str]
    spans: Details


class Tally:
    def __init__(self, lists_errors: bool) -> None:
        self.right: Counter[str] = Counter()
        self.total: Counter[str] = Counter()
        self.lists_errors = lists_errors

    def add(self, measure: str, is_right: bool, *shown: object) -> None:
        self.right[measure] += is_right
        self.total[measure] += 1
        if self.lists_errors and not is_right:
            print(measure, *shown, sep=" | ")

    def report(self) -> None:
        for measure, total in sorted(self.total.items()):
            right = self.right[measure]
            print(f"{measure:36} {100 * right / total:5.1f}%  {right} of {total}")


def restaurant_messages(data: Path, is_tuning: bool) -> Iterator[Message]:
    with zipfile.ZipFile(data / "restaurants8k-train.zip") as archive:
        entries = json.loads(archive.read("train.json"))
    cut = int(len(entries) * (1 - DEV_SHARE))
    for entry in entries[:cut] if is_tuning else entries[cut:]:
        text, spans = entry["userInput"]["text"], {}
        labels = [(one["valueSpan"], one["slot"]) for one in entry.get("labels", [])]
        for span, slot in sorted(labels, key=lambda one: one[0].get("startIndex", 0)):
            said, slot = text[span.get("startIndex", 0) : span["endIndex"]], slot.split("_")[-1]
            spans[slot] = f"{spans[slot]} {said}" if slot == "name" and slot in spans else said
        asked = entry.get("context", {}).get("requestedSlots", [])
        yield Message(text, [slot.split("_")[-1] for slot in asked], spans)


def confirmations(data: Path, is_tuning: bool) -> Iterator[tuple[str, bool]]:
    """Each answer to a confirmation that is a plain yes (thanks allowed) or holds a no."""
    prefix = f"{'train' if is_tuning else 'dev'}/dialogues"
    with zipfile.ZipFile(data / "sgd.zip") as archive:
        for name in (name for name in archive.namelist() if name.startswith(prefix)):
            for dialogue in json.loads(archive.read(name)):
                turns = dialogue["turns"]
                for question, answer in zip(turns[1::2], turns[2::2], strict=False):
                    acts = _acts(answer) - {"THANK_YOU"}
                    if "CONFIRM" in _acts(question) and (acts == {"AFFIRM"} or "NEGATE" in acts):
                        yield answer["utterance"], acts == {"AFFIRM"}


def _acts(turn: dict[str, Any]) -> set[str]:
    return {action["act"] for frame in turn["frames"] for action in frame["actions"]}


def read_details(text: str, asked: str | None) -> Details:
    """The first value of each kind that `scan` finds and the message does not exclude."""
    details: Details = {}
    for span in reversed(scan(text, NOW, expecting=TYPES.get(asked))):
        match span:
            case _ if span.op == "not":
                pass
            case Days(first=first) if first:
                details["date"] = first.isoformat()
            case Clock():
                details["time"] = f"{span.times[0]:%H:%M}"
                details |= {"date": span.day.isoformat()} if span.day else {}
            case Headcount():
                details["people"] = str(span.size)
            case Amount(numbers=[number], unit="") if asked == "people":
                details["people"] = f"{number:g}"
            case Contact(kind="person"):
                details["name"] = span.text
    return details


class Restaurant:
    """The real assistant, with a fixed clock and a store in memory."""

    def __init__(self, folder: Path) -> None:
        (folder / "restaurants.csv").write_text("title,food\nThe Copper Kettle,british\n")
        slots = {"title": {"use": "search"}, "food": {"type": "category", "use": "search"}}
        slots |= {name: {"type": kind, "use": "book"} for name, kind in TYPES.items()}
        rules = {"quantity": "unlimited", "ahead": "800 days", "minutes": 5}
        domain = {
            "table": "restaurants.csv",
            "name_slot": "title",
            "slots": slots,
            "booking": rules,
        }
        schema = {"format": 1, "domains": {"restaurant": domain}}
        (folder / "assistant.yaml").write_text(yaml.safe_dump(schema, sort_keys=False))
        definition = open_definition(folder)
        tables = definition.tables(None)
        self._form = rehearsal(definition.schema, tables, now=lambda: NOW)
        self._responder = definition.responder(definition.engine(), tables)
        self._keys = map(str, count())
        self._at: dict[str | None, Context] = {}
        """The conversation at each slot's question, and under `None` at the read-back."""
        result = self._turn(Context(), "Book The Copper Kettle")
        for slot in (*TYPES, None):
            if (result.reply.booking or {}).get("status") != (
                f"need {slot}" if slot else "confirm"
            ):
                raise SystemExit(f"the booking did not go as planned: {result.reply.text}")
            self._at[slot] = result.context()
            if slot:
                result = self._turn(self._at[slot], ANSWERS[slot])

    def _turn(self, context: Context, text: str) -> TurnResult:
        (result,) = self._responder.respond([Turn(context, text, next(self._keys), self._form)])
        return result

    def details(self, text: str, asked: str | None) -> Details:
        booking = self._turn(self._at[asked or next(iter(TYPES))], text).reply.booking
        return (booking or {}).get("details", {})

    def books(self, text: str) -> bool:
        return (self._turn(self._at[None], text).reply.booking or {}).get("status") == "booked"


def score_details(
    messages: list[Message], take: Callable[[str, str | None], Details], tally: Tally
) -> None:
    for text, asked, spans in messages:
        for slot in (slot for slot in TYPES if slot in asked and slot in spans):
            value = take(text, slot).get(slot)
            verdict = value is not None and agrees(slot, spans[slot], value, NOW.date())
            tally.add(f"{slot}, when asked", verdict is not False, text, value)
            if value is not None:
                tally.add("taken values that could be checked", verdict is not None, spans[slot])
        if len(spans) > 1:
            taken = take(text, None)
            missed = [
                slot
                for slot, said in spans.items()
                if slot not in taken or agrees(slot, said, taken[slot], NOW.date()) is False
            ]
            tally.add("several details, all taken", not missed, text, missed, taken)


def score_hotel_values(data: Path, is_tuning: bool, tally: Tally) -> None:
    """Whether each date and time that NLU++ gives a value is among those that `scan` finds."""
    with zipfile.ZipFile(data / "nlupp-hotels.zip") as archive:
        folds = [json.loads(archive.read(f"fold{at}.json")) for at in range(not is_tuning, 20, 2)]
    for entry in (entry for fold in folds for entry in fold):
        spans = scan(entry["text"], HOTELS_TODAY, date_order="day_first")
        days = [day for one in spans if isinstance(one, Days) for day in (one.first, one.last)]
        clocks = [one for one in spans if isinstance(one, Clock)]
        times = [(at.hour, at.minute) for one in clocks for at in (*one.times, one.until) if at]
        for slot, label in entry.get("slots", {}).items():
            if (value := label.get("value")) is None:
                continue
            shown = entry["text"], value, spans
            if slot in ("date", "date_from", "date_to"):
                tally.add("NLU++ dates", date(**value) in days, *shown)
            elif slot in ("time", "time_from", "time_to"):
                tally.add("NLU++ times", (value["hour"], value["minute"]) in times, *shown)
            elif slot == "people":
                sizes = [one.size for one in spans if isinstance(one, Headcount)]
                tally.add("NLU++ party sizes", value in sizes, *shown)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--readers", action="store_true")
    parser.add_argument("--tuning", action="store_true")
    parser.add_argument("--errors", action="store_true")
    parser.add_argument("--most", type=int, help="messages to take from each corpus")
    options = parser.parse_args()
    if options.errors and not options.tuning:
        parser.error("--errors needs --tuning, so that dev stays unseen")
    tally = Tally(options.errors)
    with tempfile.TemporaryDirectory() as folder:
        if options.readers:
            take, books = read_details, lambda text: stance(text, "book") == "yes"
            score_hotel_values(options.data, options.tuning, tally)
        else:
            restaurant = Restaurant(Path(folder))
            take, books = restaurant.details, restaurant.books
        messages = list(restaurant_messages(options.data, options.tuning))
        score_details(messages[: options.most], take, tally)
        for text, is_yes in list(confirmations(options.data, options.tuning))[: options.most]:
            measure = "a plain yes books" if is_yes else "a no does not book"
            tally.add(measure, books(text) == is_yes, text)
    tally.report()


if __name__ == "__main__":
    main()
