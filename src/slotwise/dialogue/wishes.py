"""From commands to a change of the state, and to each domain's search."""

from collections.abc import Collection, Hashable
from dataclasses import replace

from slotwise.core import commands as c
from slotwise.core.move import move_of
from slotwise.core.state import DONTCARE, State, Value, apply, operands
from slotwise.core.values import magnitude
from slotwise.dialogue.browsing import FOR_OTHER_ROWS, browse
from slotwise.dialogue.context import Context, Earlier
from slotwise.dialogue.facts import Facts, Focus
from slotwise.dialogue.ordering import has_order
from slotwise.dialogue.points import Note, Point
from slotwise.dialogue.query import query
from slotwise.dialogue.search import Search
from slotwise.meaning import passages
from slotwise.tables.lexicon import Lexicon, Lexicons


def usable(commands: c.Commands, lexicons: Lexicons) -> tuple[c.Commands, list[Point]]:
    """The commands that can be carried out, and what is to be said of the rest."""
    kept: list[c.Command] = []
    said: list[Point] = []
    for one in commands:
        lexicon = lexicons.get(one.domain or "")
        if isinstance(one, c.Unusable):
            said.append(Note("cannot_search", one.what))
        elif isinstance(one, c.Set) and lexicon and (fault := _fault(one, lexicon)):
            said.append(Note(fault, operands(one.value)[0], domain=one.domain, slots=(one.slot,)))
        else:
            kept.append(one)
            if isinstance(one, c.Set) and one.is_nearest:
                said.append(Note("searched_nearest", one.words))
    return tuple(kept), [one for at, one in enumerate(said) if one not in said[:at]]


def about_no_row(commands: c.Commands, context: Context, lexicons: Lexicons) -> c.Commands:
    """With no row in view, "is there parking?" searches the descriptions, or asks the business."""
    kept: list[c.Command] = []
    for one in commands:
        own = tuple(other for other in commands if other.domain == one.domain)
        has_row = context.focus_on(one.domain).shown or c.has(own, c.Name, c.Set, c.Extreme, c.List)
        table = lexicons[one.domain].table if one.domain else None
        if not isinstance(one, c.AskAbout) or has_row:
            kept.append(one)
        elif table is not None and passages.can_rank(table):
            kept.append(c.Wish(one.topic, domain=one.domain))
        else:
            kept.append(c.Talk("faq", domain=one.domain))
    return tuple(kept)


def _fault(wish: c.Set, lexicon: Lexicon) -> str | None:
    slot, table = lexicon.domain.slots[wish.slot], lexicon.table
    if table is None or wish.value == DONTCARE or slot.use == "book":
        return None
    if slot.is_ordered:
        is_read = all(magnitude(slot, text) is not None for text in operands(wish.value))
        return None if is_read else "unreadable_wish"
    is_searchable = slot.use == "search" or wish.slot == lexicon.domain.name_slot
    return None if is_searchable or has_order(table, wish.slot) else "cannot_search_slot"


def searched(
    context: Context,
    commands: c.Commands,
    domain: str,
    lexicons: Lexicons,
    unavailable: Collection[Hashable] | None,
    is_fallback: bool,
) -> tuple[State, Facts, Search | None]:
    """Carry out one domain's commands. A domain with no table has no search."""
    lexicon, names = lexicons[domain], [one.name for one in c.of_kind(c.Name, commands)]
    start = context if is_fallback or names else _afresh(context, commands, lexicon)
    shown, taken = start.focus_on(domain).shown, unavailable or ()
    if len(shown) == 1 and not c.has(commands, c.Set, *FOR_OTHER_ROWS):
        taken = set(taken) - {shown[0].id}  # the form tells of that clash
    elif len(shown) == 1 and shown[0].id in taken and not (names or context.booking.domain):
        unnamed = {domain: {lexicon.domain.name_slot or "": None}}
        start = replace(start, state=apply(start.state, unnamed))  # a new search leaves it out
    name = (
        names[-1] if names and (is_fallback or c.has(commands, c.Book) or not names[1:]) else None
    )
    if not (names or is_fallback) and c.has(commands, c.Set) and _bearers(start, lexicon) > 1:
        name = str(start.state[domain][lexicon.domain.name_slot or ""])  # it is one of the wishes
    change, move = {domain: change_of(commands)}, move_of(commands, domain)
    state, facts = query(start, change, move, lexicons, name, taken)
    facts = replace(facts, is_supposing=any(one.value for one in c.of_kind(c.Ask, commands)))
    if lexicon.table is None:
        return state, facts, None
    search = Search(
        context, commands, lexicon, lexicon.table, state, facts, facts.focus, taken, is_fallback
    )
    search.knows_what_is_free = unavailable is not None
    browse(search)
    ranged = (one.slot for one in c.of_kind(c.AskValues, commands))
    search.focus = replace(search.focus, asked=(*search.requests, *ranged))
    return (state, facts, search) if is_fallback else (search.state, search.facts, search)


def change_of(commands: c.Commands, name_slot: str | None = None) -> dict[str, Value | None]:
    """With a `name_slot`, that takes the row which is named."""
    change: dict[str, Value | None] = {}
    for one in commands:
        match one:
            case c.Set(slot, value) | c.Give(slot, value):
                change[slot] = value
            case c.Clear(slot):
                change[slot] = None
            case c.Name(name) if name_slot:
                change[name_slot] = name
    return change


def _afresh(context: Context, commands: c.Commands, lexicon: Lexicon) -> Context:
    """Without the row in focus, if the user has turned to the table as a whole."""
    unnamed = apply(context.state, {lexicon.name: {lexicon.domain.name_slot or "": None}})
    business = [one for one in commands if not isinstance(one, c.Talk | c.Deny)]
    if business == [c.Find(domain=lexicon.name)]:
        return replace(context, state=unnamed, focus={**context.focus, lexicon.name: Focus()})
    is_left = c.has(commands, c.Count, c.Wish, c.Beyond) and _bearers(context, lexicon) == 1
    return replace(context, state=unnamed) if is_left else context


def _bearers(context: Context, lexicon: Lexicon) -> int:
    """How many rows have the name that the state holds."""
    slot = lexicon.domain.name_slot or ""
    name = context.state.get(lexicon.name, {}).get(slot)
    if lexicon.table is None or not isinstance(name, str) or name == DONTCARE:
        return 0
    return lexicon.table.count({slot: name})


def earlier(before: Context, state: State, lexicons: Lexicons) -> Earlier | None:
    """What "undo" goes back to, once the state has become `state`."""
    for name, lexicon in lexicons.items():
        old, new = (
            {
                slot: value
                for slot, value in one.get(name, {}).items()
                if slot in lexicon.domain.columns
            }
            for one in (before.state, state)
        )
        if old != new:
            return Earlier(name, old, before.focus_on(name).shown)
    return before.earlier
