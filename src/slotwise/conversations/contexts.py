"""A turn's context as JSON, and back. By then the tables or the model may have changed."""

from dataclasses import replace

from pydantic import TypeAdapter

from slotwise.booking.turn import Progress
from slotwise.conversations.events import Json
from slotwise.dialogue.context import Context
from slotwise.dialogue.facts import Focus
from slotwise.tables.lexicon import Lexicons
from slotwise.tables.table import Row, Table

# The fields of `Context` are part of the store's format: a new one needs a default.
_CONTEXT = TypeAdapter(Context)


def as_stored(context: Context) -> Json:
    stored: Json = _CONTEXT.dump_python(context, mode="json", exclude_defaults=True, fallback=str)
    return stored


def restored(stored: Json, lexicons: Lexicons) -> Context:
    """Without whatever the schema no longer has, and with each row where it is now."""
    context = _CONTEXT.validate_python(stored)
    state = {
        name: kept
        for name, slots in context.state.items()
        if name in lexicons
        if (kept := {s: value for s, value in slots.items() if s in lexicons[name].domain.slots})
    }
    focus = {
        name: _refocused(one, table)
        for name, one in context.focus.items()
        if name in lexicons and (table := lexicons[name].table) is not None
    }
    return replace(
        context,
        state=state,
        domain=context.domain if context.domain in lexicons else None,
        focus=focus,
        booking=_still_possible(context.booking, lexicons),
        templates=tuple(one for one in context.templates if one.domain in (None, *lexicons)),
    )


def _refocused(focus: Focus, table: Table) -> Focus:
    rows = [*focus.shown, *focus.listed, *focus.offered]
    # By id and values, since a row that is gone may share its id with one that has moved.
    now = dict(zip(map(_identity, rows), table.again(rows), strict=True))

    def moved(some: tuple[Row, ...]) -> tuple[Row, ...]:
        return tuple(filter(None, (now[_identity(row)] for row in some)))

    is_ordered = focus.order and focus.order[1] in table.domain.columns
    # A row that is gone keeps its place in a list, so "the third" is still the one that was meant.
    listed = tuple(now[_identity(row)] or Row(None, row.values) for row in focus.listed)
    return Focus(
        moved(focus.shown), listed, moved(focus.offered), focus.order if is_ordered else None
    )


def _identity(row: Row) -> tuple[object, ...]:
    return (row.id, *row.values.items())


def _still_possible(progress: Progress, lexicons: Lexicons) -> Progress:
    name = progress.domain or progress.noted_for
    if name is None:
        return progress
    slots = lexicons[name].domain.booking_slots if name in lexicons else {}
    if slots and progress.details.keys() <= slots.keys():
        return progress
    return progress.idle()
