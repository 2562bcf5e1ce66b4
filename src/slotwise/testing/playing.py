"""Playing scripts to an assistant. Each has its own clock and its own empty store."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from slotwise.assistant.reply import Reply
from slotwise.assistant.responder import Responder
from slotwise.assistant.turn import Message, TurnResult
from slotwise.booking.record import Booking
from slotwise.booking.store import Store
from slotwise.dialogue.context import Context
from slotwise.dialogue.rehearsal import rehearsal
from slotwise.testing.checks import Cells, Mismatch, Observed, mismatch
from slotwise.testing.script import Script

_SIDE_BY_SIDE = 32


class Exchange(NamedTuple):
    said: str
    reply: Reply


@dataclass
class Played:
    """A script stops at its first turn with a mismatch, since the later ones build on it."""

    script: Script
    exchanges: list[Exchange] = field(default_factory=list)
    mismatches: list[Mismatch] = field(default_factory=list)

    @property
    def has_passed(self) -> bool:
        return not self.mismatches and len(self.exchanges) == len(self.script.turns)


def play(responder: Responder, scripts: Sequence[Script]) -> Iterator[Played]:
    """In the order given. The turns of several scripts share the engine's batches."""
    for first in range(0, len(scripts), _SIDE_BY_SIDE):
        players = [_Player(responder, one) for one in scripts[first : first + _SIDE_BY_SIDE]]
        while going := [one for one in players if not one.is_over]:
            results = responder.respond([one.message() for one in going])
            for player, result in zip(going, results, strict=True):
                player.check(result)
        for player in players:
            player.store.close()
            yield player.played


class _Player:
    def __init__(self, responder: Responder, script: Script) -> None:
        self.played = Played(script)
        self.store = Store("sqlite://", Random(script.name))
        self._schema, self._turn = responder.recipe.schema, script.turns[0]
        self._form = rehearsal(
            self._schema, responder.tables, now=lambda: self._turn.now, store=self.store
        )
        self._context = Context()
        self._rows: Sequence[Cells] = ()

    @property
    def is_over(self) -> bool:
        return self.played.has_passed or bool(self.played.mismatches)

    def message(self) -> Message:
        at = len(self.played.exchanges)
        self._turn = self.played.script.turns[at]
        return Message(self._context, self._turn.say, f"test/{at}", self._form)

    def check(self, result: TurnResult) -> None:
        seen = Observed(self._schema, result.reply, result.state, self._rows, self._bookings)
        self.played.exchanges.append(Exchange(self._turn.say, result.reply))
        self.played.mismatches += filter(None, (mismatch(x, seen) for x in self._turn.expectations))
        self._context, self._rows = result.context(), result.reply.rows or self._rows

    def _bookings(self) -> list[Booking]:
        return [one for one in self.store.bookings() if one.status == "confirmed"]
