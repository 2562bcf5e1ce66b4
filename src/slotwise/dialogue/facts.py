"""The query of a turn: from the state and the user's move to the rows that a reply may show."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from slotwise.booking.turn import Step
from slotwise.core.move import MOST_ROWS, Move
from slotwise.core.state import DONTCARE, Value
from slotwise.core.template import REFERENCE, Placeholder
from slotwise.dialogue.ordering import in_order
from slotwise.tables.lexicon import Lexicon
from slotwise.tables.table import Order, Row, Table

MOST_MATCHES_FOR_AN_OFFER = 10
_ROWS_IN_A_LIST = 3
_MOST_OFFERS_REMEMBERED = 100
_CHOOSING = ("another", "list", "pick", "lowest", "highest")


@dataclass(frozen=True)
class Focus:
    """What the user has been shown of one domain."""

    shown: tuple[Row, ...] = ()
    """The rows last shown; "it" is the first."""
    listed: tuple[Row, ...] = ()
    """The last list of several, in which "the second one" counts."""
    offered: tuple[Row, ...] = ()
    """Every row shown since the search changed; "another" is none of these."""
    order: Order | None = None
    bound: Mapping[str, Value] = field(default_factory=dict)
    """What "cheaper" has ruled out for "another". It ends when the wishes change."""
    wish: str = ""
    """What the rows' long texts should speak of."""
    asked: tuple[str, ...] = ()
    """The slots that the last message asked for, to which "and the other?" points back."""
    is_paged: bool = False
    """Whether `listed` goes on from an earlier list, whose rows `offered` holds too."""

    def showing(self, rows: Sequence[Row]) -> "Focus":
        if not rows:
            return self
        offered = tuple(dict.fromkeys([*self.offered, *rows]))[-_MOST_OFFERS_REMEMBERED:]
        listed = tuple(rows) if len(rows) > 1 else self.listed if rows[0] in self.listed else ()
        is_paged = self.is_paged and listed == self.listed
        return replace(self, shown=tuple(rows), listed=listed, offered=offered, is_paged=is_paged)


@dataclass(frozen=True)
class Facts:
    """All that a reply may draw on."""

    move: Move
    lexicon: Lexicon | None = None
    state: Mapping[str, Value] = field(default_factory=dict)
    """The domain's state, less any constraint that the query set aside."""
    changed: Collection[str] = ()
    matches: int | None = None
    """`None` where there is no table to ask."""
    rows: tuple[Row, ...] = ()
    focus: Focus = field(default_factory=Focus)
    booking: Step | None = None
    answer: str | None = None
    """The owner's fixed answer, if the user asked for one."""
    is_open: bool = False
    """Whether the model may word `booking`, which is otherwise said in fixed words."""
    is_name_due: bool = False
    """Whether the first row must be named even where "it", or no offer, would be true."""
    waived: Collection[str] = ()
    """The slots of which the user has just said that anything will do, in the state or not."""
    is_supposing: bool = False
    """Whether a question puts a value forward: "is it in the north?"."""

    @property
    def is_for_code(self) -> bool:
        """Whether the move calls for something that only code knows, so no model is asked."""
        if self.is_open:
            return bool(self.unknown)
        return (
            self.move.verb in ("off_topic", "answer", "book", "amend", "cancel")
            or self.booking is not None
            or self.is_exhausted
            or bool(self.unknown)
        )

    @property
    def is_yes_or_no(self) -> bool:
        """Whether the user has put such a question about the first row."""
        if self.lexicon is None or not (self.rows and (self.is_familiar or self.matches == 1)):
            return False
        slots = self.lexicon.domain.slots
        return self.is_supposing or any(slots[one].type == "yesno" for one in self.move.requests)

    @property
    def is_booked(self) -> bool:
        """Whether the model is to report a booking just made."""
        return self.is_open and self.booking is not None and self.booking.status == "booked"

    @property
    def missing_details(self) -> list[str]:
        known = [name for name, value in self.state.items() if value != DONTCARE]
        return self.lexicon.domain.missing_details(known) if self.lexicon else []

    @property
    def outside_slots(self) -> list[str]:
        """The facts of a domain with no table, which only a booking can have."""
        if self.lexicon is None or self.lexicon.table is not None:
            return []
        return [name for name, slot in self.lexicon.domain.slots.items() if slot.use == "fact"]

    @property
    def name_slot(self) -> str | None:
        return self.lexicon.domain.name_slot if self.lexicon else None

    @property
    def constraints(self) -> dict[str, Value]:
        """The part of the state that narrows the query."""
        columns = self.lexicon.domain.columns if self.lexicon else {}
        return {s: value for s, value in self.state.items() if s in columns and value != DONTCARE}

    @property
    def is_search(self) -> bool:
        """Whether the user is waiting to hear what the query found."""
        searched = self.lexicon is not None and any(
            slot in self.lexicon.domain.columns for slot in self.changed
        )
        return searched or bool(self.move.requests) or self.move.verb in _CHOOSING

    @property
    def is_familiar(self) -> bool:
        """Whether the first row is the one already under discussion, so that "it" will do."""
        return bool(self.rows) and self.focus.shown == self.rows[:1]

    @property
    def settled_row(self) -> Row | None:
        """What "book it" means: the row under discussion, or the only one that can be meant."""
        is_chosen = self.move.verb in ("pick", "lowest", "highest")
        return (
            self.rows[0]
            if self.rows and (self.is_familiar or self.matches == 1 or is_chosen)
            else None
        )

    @property
    def is_exhausted(self) -> bool:
        """Rows match, but none is left that the user's move could mean."""
        return bool(self.matches) and not self.rows and self.move.verb in _CHOOSING

    @property
    def unknown(self) -> list[str]:
        """The requested slots that are empty in the first row."""
        return [s for s in self.move.requests if self.rows and s not in self.rows[0].values]

    @cached_property
    def required(self) -> list[Placeholder]:
        """What a reply has to give in order to answer the user."""
        told = [Placeholder("booking", slot) for slot in self.outside_slots] or [REFERENCE]
        return [*self._required_of_rows(), *(told if self.is_booked else ())]

    @property
    def _needs_name(self) -> bool:
        if self.is_booked or self.is_name_due:
            return self.is_name_due or not self.is_familiar
        move = self.move
        return (
            move.verb in _CHOOSING
            or (self.name_slot in self.changed and not move.requests)
            or (bool(move.requests) and not self.is_familiar)
            or (self.is_open and not self.missing_details)
        )

    def _required_of_rows(self) -> list[Placeholder]:
        if not self.rows:
            return []
        move, name = self.move, self.name_slot
        slots = [*move.requests, *([move.argument] if move.verb in ("lowest", "highest") else [])]
        if name and self._needs_name:
            slots.insert(0, name)
        needed = [Placeholder("row", slot) for slot in dict.fromkeys(slots)]
        if name and move.verb == "list":
            others = range(1, min(len(self.rows), _ROWS_IN_A_LIST))
            needed += [Placeholder("row", name, row) for row in others]
        return [one for one in needed if one.slot in self.rows[one.row].values]

    def rows_shown(self, used: Collection[Placeholder]) -> list[Row]:
        return [self.rows[at] for at in sorted({one.row for one in used if one.source == "row"})]


def look_up(
    lexicon: Lexicon | None,
    state: Mapping[str, Value],
    changed: Collection[str],
    move: Move,
    focus: Focus,
    taken: Collection[Hashable] = (),
) -> Facts:
    """Query the domain's table with its `state`, in which this turn has set `changed`.

    `taken` are the ids of rows to leave out, since they are not free.
    """
    facts = Facts(move, lexicon, state, changed, focus=focus)
    if lexicon is None or lexicon.table is None:
        return facts
    table, name = lexicon.table, lexicon.domain.name_slot
    facts = replace(facts, state=table.effective(state))
    matches = table.count(facts.state, excluding_ids=taken)
    if any(slot in lexicon.domain.columns and slot != name for slot in changed):
        focus = replace(focus, offered=focus.shown, order=None, bound={})
    if move.verb == "lowest" or move.verb == "highest":
        order: Order = ("lowest" if move.verb == "lowest" else "highest", move.argument)
        focus = replace(focus, order=order, bound={})
    has_begun = bool(state or focus.shown or move.verb in _CHOOSING or matches == 1)
    wishes = facts.constraints
    rows = _choose_rows(table, wishes, move, focus, taken) if matches and has_begun else []
    return replace(facts, matches=matches, rows=tuple(rows[:MOST_ROWS]), focus=focus)


def _choose_rows(
    table: Table,
    constraints: Mapping[str, Value],
    move: Move,
    focus: Focus,
    taken: Collection[Hashable],
) -> list[Row]:
    def still_matching(rows: Sequence[Row]) -> list[Row]:
        fresh = table.find(constraints, among=rows, excluding_ids=taken) if rows else []
        return sorted(fresh, key=rows.index)

    def others(excluding: Collection[Row] = ()) -> list[Row]:
        ids = [*taken, *(row.id for row in excluding)]
        return in_order(table, {**constraints, **focus.bound}, focus.order, MOST_ROWS, ids)

    if move.verb == "another":
        return others(focus.offered)
    if move.verb in ("lowest", "highest"):
        return others()
    if move.verb == "list":
        # Asked again, a list goes on to the rows that have not been shown.
        return (others(focus.offered) if still_matching(focus.listed) else []) or others()
    if move.verb == "pick":
        position = int(move.argument)
        return still_matching((focus.listed or others())[position - 1 : position])
    kept = still_matching(focus.shown)
    return kept + others(kept)
