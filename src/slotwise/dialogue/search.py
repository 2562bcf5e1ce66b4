"""One domain's part of a turn as it is worked out: its wishes, its rows and what to say."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from slotwise.core import commands as c
from slotwise.core.move import Move
from slotwise.core.state import DONTCARE, State, Value, apply
from slotwise.dialogue.context import Context, Option, Pending
from slotwise.dialogue.facts import Facts, Focus, look_up
from slotwise.dialogue.points import Note, Point, Rank, Wishes
from slotwise.tables.lexicon import Lexicon
from slotwise.tables.table import Row, Table


@dataclass
class Search:
    before: Context
    commands: c.Commands
    lexicon: Lexicon
    table: Table
    state: State
    facts: Facts
    focus: Focus
    """As it will be once `points` are said."""
    taken: Collection[Hashable]
    """The ids of the rows that are not free."""
    is_fallback: bool
    """Whether a model words this turn if it can, so that state and rows must stay as they are."""
    knows_what_is_free: bool = False
    is_search: bool = False
    """Whether the wishes changed, or other rows were asked for."""
    points: list[Point] = field(default_factory=list)
    question: Point | None = None
    """Ends the reply, unless the booking form has something to ask."""
    pending: Pending | None = None

    @property
    def domain(self) -> str:
        return self.lexicon.name

    @property
    def requests(self) -> tuple[str, ...]:
        return tuple(slot for slot in self.facts.move.requests if slot != self.facts.name_slot)

    @property
    def wishes(self) -> dict[str, Value]:
        """Those of the state, without a name that only one row has."""
        columns, name = self.lexicon.domain.columns, self.facts.name_slot
        return {
            slot: value
            for slot, value in self.state.get(self.domain, {}).items()
            if slot in columns and value != DONTCARE
            if slot != name or self.table.count({slot: value}) > 1
        }

    @property
    def new_wishes(self) -> list[str]:
        columns, name = self.lexicon.domain.columns, self.facts.name_slot
        return [slot for slot in columns if slot in self.facts.changed and slot != name]

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(one.name for one in c.of_kind(c.Name, self.commands)))

    def has(self, *kinds: type[c.Command]) -> bool:
        return c.has(self.commands, *kinds)

    def count(self, wishes: Wishes) -> int:
        return self.table.count(wishes, excluding_ids=self.taken)

    def say(self, *points: Point) -> None:
        is_unsaid = bool(self.taken) and not self.has(c.Give)
        for point in points:
            is_of_all = isinstance(point, Rank) or (isinstance(point, Note) and point.matches)
            is_partial = is_of_all and (is_unsaid or (self.taken and isinstance(point, Rank)))
            self.points.append(replace(point, domain=self.domain, is_of_the_free=bool(is_partial)))

    def ask(self, question: Point | str, pending: Pending | None = None) -> None:
        point = Note(question, rows=self.focus.shown) if isinstance(question, str) else question
        self.question, self.pending = replace(point, domain=self.domain), pending

    def offer_to(self, action: str, question: str) -> None:
        self.ask(question, Pending("offer", (Option(self.domain, action=action),)))

    def show(self, rows: Sequence[Row]) -> None:
        self.focus = self.focus.showing(rows)

    def change(self, change: Mapping[str, Value | None], move: Move | None = None) -> None:
        """Change the wishes, and query again."""
        self.state = apply(self.state, {self.domain: change})
        slots, changed = self.state.get(self.domain, {}), {*self.facts.changed, *change}
        move = move or self.facts.move
        self.facts = look_up(self.lexicon, slots, changed, move, self.facts.focus, self.taken)
        self.focus = self.facts.focus

    def settle_on(self, row: Row) -> None:
        """Make `row` what "it" means. One that the wishes would hide is held by its name."""
        name, slots = self.facts.name_slot, self.state.get(self.domain, {})
        if name and not self.table.find(slots, among=[row]):
            is_met = self.table.find({**slots, name: DONTCARE}, among=[row])
            held = None if is_met else row.values.get(name)
            self.state = apply(self.state, {self.domain: {name: held}})
        self.view([row])

    def view(self, rows: Sequence[Row]) -> None:
        """Show `rows` in place of those that the query chose."""
        self.show(rows)
        self.facts = replace(self.facts, rows=tuple(rows), focus=self.focus)
