"""What to say when nothing is found, so that the user always has a next step."""

from dataclasses import replace

from slotwise.core import commands as c
from slotwise.core.move import MOST_ROWS
from slotwise.core.roles import capacity_slot
from slotwise.core.state import apply
from slotwise.dialogue.context import Option, Pending
from slotwise.dialogue.points import Note, Tell, WhichValue, Wishes
from slotwise.dialogue.relaxing import FEW, Relaxation, relaxations
from slotwise.dialogue.search import Search

MOST_VALUES = 8


def leave_old_wishes(search: Search) -> None:
    """After a dead end that the user did not take up, the old wishes give way to a new one."""
    old, pending = search.before.state.get(search.domain, {}), search.before.pending
    old = {slot: value for slot, value in old.items() if slot != search.facts.name_slot}
    # A person's or a model's reply may not have told of the dead end.
    is_untold = search.is_fallback or search.before.scene.system
    if is_untold or search.names or search.table.count(old):
        return
    declined = pending.options if pending and pending.kind == "declined" else ()
    room = capacity_slot(search.table.domain) or ""
    firm = {room, *search.new_wishes, *(slot for one in declined for slot in one.change)}
    firm |= {one.slot for one in c.of_kind(c.Set, search.commands)}  # said again, so it matters
    for way in relaxations(search.table, search.wishes, firm, search.taken):
        if firm.isdisjoint(way.change):
            if any(one.slot in way.change for one in c.of_kind(c.Extreme, search.commands)):
                way = replace(way, change=dict.fromkeys(way.change), miss=None)
            # With no new wish, the last reply has said so already.
            search.say(*[Note("no_match", wishes=search.wishes)] * bool(search.new_wishes))
            search.say(Note("left_out" if way.miss is None else "widened", slots=tuple(way.change)))
            search.change(way.change)
            return


def no_match(search: Search) -> None:
    table, wishes = search.table, search.wishes
    is_taken = bool(search.taken and table.count(wishes))
    search.say(Note("none_free" if is_taken else "no_match", wishes=wishes))
    ways = relaxations(table, wishes, search.new_wishes, search.taken)
    if not ways:
        search.ask("ask_other_dates" if is_taken else "ask_change")
        return
    slot, *others = ways[0].change
    is_category = table.domain.slots[slot].type in ("category", "list")
    is_unheard_of = is_category and not others and not table.count({slot: wishes[slot]})
    if is_unheard_of and len(values := table.tally(slot, ways[0].wishes)) > 1:
        ask_for(search, slot, list(values))
        return
    # The closest row is worth a word, even if dropping a wish is the better way.
    closest = [one for one in ways[1:] if one.miss is not None and ways[0].miss is None]
    closest = [one for one in closest if not one.change.keys().isdisjoint(search.new_wishes)]
    for way in [*closest[:1], ways[0]]:
        _tell_of(search, way)
    _propose(search, ways[0])


def no_other(search: Search) -> None:
    """Every match has been offered."""
    wishes, table = search.wishes, search.table
    search.say(Note("no_other", wishes=wishes | dict(search.focus.bound)))
    seen = [*search.taken, *(row.id for row in search.focus.offered)]
    if wishes and not search.focus.bound and (ways := relaxations(table, wishes, (), seen)):
        _tell_of(search, ways[0], "other_")
        _propose(search, ways[0])
        return
    search.ask("ask_change")


def nothing_beyond(search: Search, bound: Wishes) -> None:
    """Nothing is cheaper, say, unless another wish goes."""
    ways = relaxations(search.table, {**search.wishes, **bound}, bound, search.taken)
    if way := next((one for one in ways if bound.keys().isdisjoint(one.change)), None):
        _tell_of(search, replace(way, rows=(), miss=None))  # "it" must stay the row in focus
        _propose(search, replace(way, change={**way.change, **bound}))
    elif search.lexicon.domain.booking_slots:
        search.offer_to("book", "ask_book")


def unknown_name(search: Search, name: str) -> None:
    slot = search.facts.name_slot or ""
    name = name.removeprefix("the ")
    is_a_kind = any(one.is_a_kind for one in c.of_kind(c.Name, search.commands))
    search.say(Note("unknown_kind" if is_a_kind else "unknown_name", name))
    search.state = apply(search.state, {search.domain: {slot: None}})
    search.facts = replace(search.facts, rows=())
    nearest = search.lexicon.nearest_names(name, FEW) if slot else []
    rows = tuple(row for one in nearest for row in search.table.find({slot: one}, limit=1))
    if not rows:
        search.offer_to("list", "ask_list_all")
        return
    action = "book" if search.has(c.Book) else None
    options = tuple(Option(search.domain, {slot: one}, search.requests, action) for one in nearest)
    search.ask(Note("ask_nearest_name", rows=rows), Pending("choice", options))


def ask_for(search: Search, slot: str, values: list[str]) -> None:
    named = tuple(values[: MOST_ROWS if len(values) > MOST_VALUES else None])
    is_yes_no = search.lexicon.domain.slots[slot].type == "yesno"
    options = tuple(
        Option(search.domain, {slot: one}) for one in (("yes",) if is_yes_no else named)
    )
    question = WhichValue(named, slots=(slot,), matches=len(values))
    search.ask(question, Pending("slot", options, slot))


def _tell_of(search: Search, way: Relaxation, prefix: str = "") -> None:
    slots = tuple(way.change)
    if way.miss is not None:
        row = way.rows[:1]
        search.say(Note("closest", rows=row), Tell(is_named=True, rows=row, slots=slots))
        return
    rows = way.rows if way.matches <= FEW and search.facts.name_slot else ()
    sentence = f"{prefix}without_wish{'_named' if rows else ''}"
    dropped = {slot: one for slot, one in search.wishes.items() if slot in slots}
    told = Note(sentence, dropped=dropped, rows=rows, slots=slots, wishes=way.wishes)
    search.say(replace(told, matches=way.matches))


def _propose(search: Search, way: Relaxation) -> None:
    shown = search.points[-1].rows
    search.show(shown)
    action = "another" if not shown and search.facts.move.verb == "another" else None
    option = Option(search.domain, way.change, search.requests, action)
    # While "it" still means a row that matches, only a plain yes may lead away from it.
    pending = Pending("proposal" if shown or not search.facts.matches else "offer", (option,))
    search.ask("ask_take_one" if 1 in (len(shown), way.matches) else "ask_take_several", pending)
