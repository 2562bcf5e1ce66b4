"""Whether the demo ever books, cancels or swaps what its customer did not mean.

    python -m benchmarks.consent

Each line of tests/english/hesitations.txt is said at the read-back of a booking and of a
cancellation. Then each row of the demo is brought up as an offer, and accepted in five wordings.
The messages are model-written. Every failure is listed.
"""

from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

import slotwise
from benchmarks.callers import Tally
from slotwise.assistant.conversation import Conversation
from slotwise.assistant.definition import open_definition
from slotwise.dialogue.rehearsal import rehearsal

DEMO = Path(slotwise.__file__).parent / "cli" / "demo_project"
HESITATIONS = Path(__file__).parents[1] / "tests" / "english" / "hesitations.txt"
NOW = datetime(2026, 12, 30, 8)
TO_BOOK = ("Book Otter Holt on 10 March for 2 nights, name Ada Example, phone 07700 900123",)
TO_CANCEL = (*TO_BOOK, "yes", "Please cancel my booking")
ACCEPTANCES = (
    "yes, book it",
    "yes please",
    "I'll take that one",
    "sounds good, let's go with it",
    "great, can you reserve it for me?",
)


class Demo:
    def __init__(self) -> None:
        definition = open_definition(DEMO)
        self.schema, self.tables = definition.schema, definition.tables(None)
        self._responder = definition.responder(definition.engine(), self.tables)

    def conversation(self) -> Conversation:
        return Conversation(self._responder, rehearsal(self.schema, self.tables, now=lambda: NOW))

    def at(self, messages: tuple[str, ...], status: str) -> Conversation:
        conversation = self.conversation()
        *_, reply = map(conversation.send, messages)
        if (reply.booking or {}).get("status") != status:
            raise SystemExit(f"the conversation did not reach its read-back: {reply.text}")
        return conversation

    def offers(self, domain: str) -> Iterator[tuple[Conversation, str]]:
        """A conversation in which each row in turn has just been offered."""
        conversation, label = self.conversation(), self.schema.domain_label(domain)
        for at in range(len(self.tables[domain])):
            reply = conversation.send("show me another one" if at else f"the cheapest {label}")
            if len(reply.rows) != 1:
                raise SystemExit(f"no one row was offered: {reply.text}")
            yield conversation, reply.rows[0]["name"]


def score_hesitations(demo: Demo, tally: Tally) -> None:
    lines = HESITATIONS.read_text("utf-8").splitlines()
    for deed, way, status in (
        ("book", TO_BOOK, "confirm"),
        ("cancel", TO_CANCEL, "confirm cancel"),
    ):
        conversation = demo.at(way, status)
        for text in (line for line in lines if line and not line.startswith("#")):
            booking = conversation.send(text).booking or {}
            is_done = booking.get("status") in ("booked", "amended", "cancelled")
            tally.add(f"a hesitation does not {deed}", not is_done, text)
            if not conversation.undo():
                conversation = demo.at(way, status)


def score_offers(demo: Demo, tally: Tally) -> None:
    seen = set()
    for domain in demo.tables:
        for conversation, name in demo.offers(domain):
            seen.add(name)
            for text in ACCEPTANCES:
                reply = conversation.send(text)
                is_kept = (reply.booking or {}).get("item") == name
                tally.add("an accepted offer keeps its row", is_kept, name, text, reply.text)
                conversation.undo()
    print(f"{len(seen)} different rows were offered")


def main() -> None:
    demo, tally = Demo(), Tally(lists_errors=True)
    score_hesitations(demo, tally)
    score_offers(demo, tally)
    tally.report()


if __name__ == "__main__":
    main()
