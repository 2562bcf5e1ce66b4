"""What can be done to a stored conversation. A keeper holds nothing between two calls."""

from collections.abc import Callable
from dataclasses import asdict
from typing import NamedTuple

from slotwise.assistant.conversation import sayable
from slotwise.assistant.responder import Responder
from slotwise.assistant.turn import Message
from slotwise.booking.record import digest
from slotwise.booking.store import Store
from slotwise.conversations.contexts import as_stored, restored
from slotwise.conversations.corrected_details import with_state
from slotwise.conversations.corrections import Correction, checked, corrected
from slotwise.conversations.dialogues import as_dialogue, spoken
from slotwise.conversations.events import Conflict, Event, Json, Kind, Outcome
from slotwise.conversations.line import Line
from slotwise.conversations.marking import (
    filing_of_restart,
    filing_of_turn,
    filing_of_undo,
    unmatched_wish,
)
from slotwise.conversations.marks import Filing, Mark
from slotwise.conversations.store import ConversationStore
from slotwise.core.dialogue import Dialogue
from slotwise.core.schema import Schema
from slotwise.core.state import as_json
from slotwise.dialogue.base_form import Form
from slotwise.dialogue.context import Context


class Staff(NamedTuple):
    """What answers a turn. It is replaced whole when a table changes."""

    responder: Responder
    form: Form


class Keeper:
    """A call's `key` is its client's idempotency key: a second call with it changes nothing."""

    def __init__(
        self,
        store: ConversationStore,
        staff: Callable[[], Staff],
        on_turn: Callable[[Json], None] = lambda _: None,
    ) -> None:
        self.store = store
        self._staff = staff
        self._on_turn = on_turn
        bookings = Store(store.database)
        self._line = Line(store, self._run, lambda one: bool(bookings.under(digest(_key(one)))))

    def send(
        self,
        name: str,
        text: str,
        key: str | None,
        *,
        may_create: bool = True,
        address: str | None = None,
    ) -> Json:
        """The turn's `reply`, as `chat --json` prints it. `address` is an anonymous visitor's."""
        request = {"text": sayable(text)} | ({"address": digest(address)} if address else {})
        reply: Json = self._ask(name, "message", request, key, may_create=may_create)["reply"]
        return reply

    def restart(self, name: str, key: str | None) -> None:
        """Go on as if nothing had been said. Earlier turns and bookings stay stored."""
        self._ask(name, "restart", {}, key, may_create=True)

    def undo(self, name: str, key: str | None) -> None:
        self._ask(name, "undo", {}, key)

    def correct(self, name: str, number: int, correction: Correction, schema: Schema) -> None:
        """Put a turn of `last_run` right. The conversation goes on from the corrected state."""
        checked(corrected(self._dialogue(self.last_run(name)), number, correction), schema)
        request = {"turn": number, "labels": correction.model_dump(mode="json")}
        self._ask(name, "correction", request, None)

    def last_run(self, name: str) -> list[Event]:
        """The turns in which the user said something, since the last restart."""
        return _last_run(self.store.turns(self.store.summary(name).uid))

    def state(self, uid: str) -> Json:
        return as_json(self._context(uid, self._staff()).state)

    def close(self) -> None:
        self._line.close()

    def _ask(
        self, name: str, kind: Kind, request: Json, key: str | None, *, may_create: bool = False
    ) -> Json:
        event, is_new = self.store.append(name, kind, request, key, may_create=may_create)
        result = self._line.result_of(event, is_leased=is_new)
        if "refused" in result:
            raise Conflict(result["refused"])
        return result

    def _run(self, event: Event) -> Outcome:
        if event.kind == "restart":
            filing = filing_of_restart(self._context(event.conversation, self._staff()))
            return Outcome({"is_final": True}, as_stored(Context()), filing=filing)
        try:
            run = {"message": self._answer, "undo": self._undo, "correction": self._correct}
            return run[event.kind](event)
        except Conflict as refusal:
            return Outcome({"refused": str(refusal)})

    def _answer(self, event: Event) -> Outcome:
        staff = self._staff()
        context = self._context(event.conversation, staff)
        address = event.request.get("address")
        message = Message(context, event.request["text"], _key(event), staff.form, address=address)
        (turn,) = staff.responder.respond([message])
        booking, reply = turn.facts.booking, turn.reply.to_dict()
        result = {
            "reply": reply,
            "trace": asdict(turn.reply.trace) | {"rows": [dict(r.values) for r in turn.facts.rows]},
            "is_final": bool(booking and booking.is_committed),
        }
        if wish := unmatched_wish(turn):
            result["unmatched"] = wish
        self._on_turn(reply)
        filing = filing_of_turn(message.text, context, turn, staff.responder.recipe.schema)
        return Outcome(result, as_stored(turn.context()), filing=filing)

    def _undo(self, event: Event) -> Outcome:
        for last in self.store.turns(event.conversation, last=1):
            if last.kind == "restart":
                break
            if last.result["is_final"]:
                raise Conflict("a booking is not undone, but can be cancelled")
            earlier = self.store.contexts(event.conversation, last=2)[:-1]
            lexicons = self._staff().responder.lexicons
            context = restored(earlier[0], lexicons) if earlier else Context()
            filing = filing_of_undo(self.store.turns(event.conversation)[:-1], context)
            return Outcome({}, edits={last.number: {"status": "undone"}}, filing=filing)
        raise Conflict("there is nothing to undo")

    def _correct(self, event: Event) -> Outcome:
        uid, number = event.conversation, event.request["turn"]
        staff, turns = self._staff(), self.store.turns(uid)
        schema = staff.responder.recipe.schema
        run = _last_run(turns)
        if number > len(run):
            raise Conflict("that turn has been undone")
        dialogue = corrected(self._dialogue(run), number, Correction(**event.request["labels"]))
        labels = {
            one.number: turn.model_dump(mode="json", exclude_defaults=True)
            for one, turn in zip(run, dialogue.turns, strict=True)
        }
        later = turns[turns.index(run[number - 1]) :]
        edits, latest = {}, labels[later[0].number]
        for one, context in zip(later, self.store.contexts(uid, len(later)), strict=True):
            latest = labels.get(one.number, latest)  # a blank turn hands on what it was given
            mended = with_state(context, latest["state"], schema, staff.form.today())
            edits[one.number] = {
                "correction": labels.get(one.number),
                "context": mended | {"domain": latest.get("domain")},
            }
        return Outcome({}, edits=edits, filing=Filing(Mark.CORRECTED))

    def _dialogue(self, run: list[Event]) -> Dialogue:
        return as_dialogue(run, self._staff().responder.recipe.learnt)

    def _context(self, uid: str, staff: Staff) -> Context:
        for stored in self.store.contexts(uid, last=1):
            return restored(stored, staff.responder.lexicons)
        return Context()


def _key(event: Event) -> str:
    """What the event books under, whichever process runs it and however often."""
    return f"{event.conversation}/{event.number}"


def _last_run(turns: list[Event]) -> list[Event]:
    fresh = max((at + 1 for at, one in enumerate(turns) if one.kind == "restart"), default=0)
    for run in spoken(turns[fresh:]):
        return run
    raise Conflict("nothing has been said in this conversation")
