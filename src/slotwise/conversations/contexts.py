"""A turn's context as JSON, and back. By then the tables or the model may have changed."""

from collections.abc import Mapping
from dataclasses import replace

from pydantic import TypeAdapter

from slotwise.booking.turn import Progress
from slotwise.conversations.events import Json
from slotwise.core.scene import Scene
from slotwise.core.state import Value
from slotwise.dialogue.context import Context, Earlier
from slotwise.dialogue.facts import Focus
from slotwise.tables.lexicon import Lexicon, Lexicons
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
        name: _known(slots, lexicons[name])
        for name, slots in context.state.items()
        if name in lexicons
    }
    tables = {name: one.table for name, one in lexicons.items() if one.table is not None}
    focus = {
        name: _refocused(one, tables[name]) for name, one in context.focus.items() if name in tables
    }
    earlier, pending, booking = (
        context.earlier,
        context.pending,
        _still_possible(context.booking, lexicons),
    )
    if earlier and earlier.domain in tables:
        shown = _refocused(Focus(earlier.shown), tables[earlier.domain]).shown
        earlier = Earlier(earlier.domain, _known(earlier.wishes, lexicons[earlier.domain]), shown)
    is_answerable = booking == context.booking and all(
        one.domain in lexicons
        and {*one.change, *one.requests} <= lexicons[one.domain].domain.columns.keys()
        for one in (pending.options if pending else ())
    )
    return replace(
        context,
        state={name: slots for name, slots in state.items() if slots},
        domain=context.domain if context.domain in lexicons else None,
        focus=focus,
        booking=booking,
        templates=tuple(one for one in context.templates if one.domain in (None, *lexicons)),
        # A released store has no scene, and its booking may be waiting for an answer.
        scene=context.scene
        if is_answerable and "scene" in stored
        else Scene(
            shown=len(focus.get(context.domain or "", Focus()).shown), **booking.scene_parts()
        ),
        pending=pending if is_answerable else None,
        earlier=earlier if earlier and earlier.domain in tables else None,
    )


def _known(slots: Mapping[str, Value], lexicon: Lexicon) -> dict[str, Value]:
    return {slot: value for slot, value in slots.items() if slot in lexicon.domain.visible}


def _refocused(focus: Focus, table: Table) -> Focus:
    rows, columns = [*focus.shown, *focus.listed, *focus.offered], table.domain.columns

    def public(row: Row) -> dict[str, str]:
        return {slot: text for slot, text in row.values.items() if slot in columns}

    # By id and values, since a row that is gone may share its id with one that has moved.
    found = table.again([Row(row.id, public(row)) for row in rows])
    now = dict(zip(map(_identity, rows), found, strict=True))

    def moved(some: tuple[Row, ...]) -> tuple[Row, ...]:
        return tuple(filter(None, (now[_identity(row)] for row in some)))

    # A row that is gone keeps its place in a list, so "the third" is still the one that was meant.
    listed = tuple(now[_identity(row)] or Row(None, public(row)) for row in focus.listed)
    order = focus.order if focus.order and focus.order[1] in columns else None
    bound = focus.bound if order else {}
    shown, offered = moved(focus.shown), moved(focus.offered)
    return replace(focus, shown=shown, listed=listed, offered=offered, order=order, bound=bound)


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
