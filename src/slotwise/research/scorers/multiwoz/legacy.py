"""The scorer behind the tables of DAMD, UBAR and PPTOD.

It is more lenient than the standard one, and reads the gold domains and acts of each turn.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from slotwise.core.dialogue import Dialogue, Reference
from slotwise.core.schema import Schema
from slotwise.core.state import Value
from slotwise.evaluation.bleu import token_bleu
from slotwise.evaluation.metric import Metric
from slotwise.evaluation.predictions import Predicted, Predictions
from slotwise.research.scorers.multiwoz.base import Entities, MultiwozScorer, Reply
from slotwise.research.scorers.multiwoz.database import minutes, open_databases, table_of
from slotwise.research.scorers.multiwoz.legacy_text import legacy_tokens, legacy_value
from slotwise.research.scorers.multiwoz.placeholders import slots_in
from slotwise.research.scorers.multiwoz.slots import INDIFFERENT, column_name, respelt
from slotwise.tables.sources import Tables

_SKIPPED = INDIFFERENT | {"not mentioned"}
_BOOKING_SLOTS = {"hotel": ("day",), "restaurant": ("day", "time")}


class LegacyScorer(MultiwozScorer):
    def __init__(self, schema: Schema, tables: Tables) -> None:
        super().__init__(schema, tables)
        self._databases = open_databases(tables, legacy_value, _meets)

    def bleu(self, dialogues: Sequence[Dialogue], predictions: Predictions) -> Metric:
        return token_bleu(
            [(legacy_tokens(a), legacy_tokens(b)) for a, b in self._pairs(one, predictions)]
            for one in dialogues
        )

    def about(self, dialogues: Sequence[Dialogue], predictions: Predictions) -> dict[str, str]:
        return super().about(dialogues, predictions) | {"domains": "gold"}

    def _replies(
        self, dialogue: Dialogue, predictions: Sequence[Predicted], with_domains: bool
    ) -> Iterator[Reply]:
        before = Reference()
        for at, (turn, predicted) in enumerate(zip(dialogue.turns, predictions, strict=False)):
            gold = turn.reference or Reference()
            # Where a copy has no acts, a new entry among the bookings is the nearest sign.
            books = gold.books or (turn.acts is None and set(gold.booked) > set(before.booked))
            slots = slots_in(predicted.response) - (set() if books else {"reference"})
            yield from (Reply(at, d, slots, predicted.state.get(d)) for d in gold.domains)
            before = gold

    def _offer(self, reply: Reply, offered: Entities) -> Entities | None:
        """Only a search that finds something new replaces an offer."""
        if not reply.slots & {"name", "id"}:
            return None
        found = self._find(reply.domain, reply.constraints or {})
        return None if offered and found <= offered else found

    def _find(self, domain: str, constraints: Mapping[str, Value]) -> Entities:
        table = table_of(self._databases, domain)
        if not constraints:
            return frozenset()
        booking = ("people", "stay", *_BOOKING_SLOTS.get(domain, ()))
        wanted = {
            slot: respelt(value, partial(legacy_value, slot))
            for slot, value in ((column_name(s), value) for s, value in constraints.items())
            if value not in _SKIPPED and slot not in booking and not slot.startswith("book")
        }
        name = wanted.pop("name", None)
        if name and "name" in table.columns and (named := table.find({"name": name})):
            return named
        return table.find(wanted) if wanted.keys() <= table.columns.keys() else frozenset()

    def _matches(self, offered: Entities, wanted: Entities) -> bool:
        return bool(offered & wanted)


def _meets(slot: str, cell: str, wanted: str) -> bool:
    if slot not in ("arrive", "leave"):
        return cell == wanted
    time, bound = minutes(cell), minutes(wanted)
    if time is None or bound is None:
        return False
    # The wrong way round, as in the code that the papers ran.
    return time >= bound if slot == "arrive" else time <= bound
