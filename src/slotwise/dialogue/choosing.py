"""Commands that pick a row by its place in a list or in an order."""

from dataclasses import replace

from slotwise.core import commands as c
from slotwise.core.move import MOST_ROWS
from slotwise.dialogue import dead_ends, showing
from slotwise.dialogue.ordering import first_by, in_order, opposite, past, size
from slotwise.dialogue.points import Note, Rank, Tell
from slotwise.dialogue.search import Search
from slotwise.tables.table import Order, Row


def named_rows(search: Search) -> list[Row]:
    slot, table = search.facts.name_slot or "", search.table
    found = (table.find({slot: name}, limit=MOST_ROWS) for name in search.names if slot)
    return list(dict.fromkeys(row for rows in found for row in rows))[:MOST_ROWS]


def candidates(search: Search) -> list[Row]:
    """What "which" and "compare" are about: the rows named, a list, or the last offers."""
    focus, named = search.before.focus_on(search.domain), named_rows(search)
    if named:
        return named if len(named) > 1 else list(dict.fromkeys([*focus.shown[:1], *named]))
    if search.new_wishes:
        return in_order(search.table, search.wishes, None, MOST_ROWS, search.taken)
    is_of_many = any(one.is_of_many for one in c.of_kind(c.ChooseBy, search.commands))
    offers = focus.offered[-(MOST_ROWS if is_of_many else 2) :]
    return [row for row in focus.listed or offers if row.id is not None]


def all_pages(search: Search, rows: list[Row]) -> list[Row]:
    """`rows`, and if they are a later page of a list, the pages before."""
    focus = search.before.focus_on(search.domain)
    is_a_page = focus.is_paged and list(focus.listed) == rows
    return [row for row in focus.offered if row.id is not None] if is_a_page else rows


def by_place(search: Search, command: c.Command) -> None:
    focus = search.before.focus_on(search.domain)
    pool = list(focus.listed or focus.offered)
    if isinstance(command, c.Choose):
        if search.new_wishes or not (focus.listed or 0 < abs(command.position) <= len(pool)):
            pool = in_order(search.table, search.wishes, focus.order, MOST_ROWS, search.taken)
        at = command.position - (command.position > 0)
        rows = [pool[at]] if -len(pool) <= at < len(pool) else []
    else:
        rows = [row for row in candidates(search) if row not in focus.shown[:1]]
    if len(rows) == 1 and rows[0].id is not None:
        search.settle_on(rows[0])
        showing.one_row(search, rows[0])
        return
    search.facts = replace(search.facts, rows=())
    if len(rows) > 1:
        showing.several(search, rows)
        return
    search.say(Note("row_gone") if rows else Note("no_such_place", matches=len(pool)))
    search.ask("ask_which_row")


def among(search: Search, rows: list[Row], order: Order) -> None:
    search.focus = replace(search.focus.showing(rows), listed=tuple(rows))
    rows = all_pages(search, rows)
    best, slots = first_by(search.table, rows, order), order[1:]
    unknown = [row for row in rows if size(search.table, row, order[1]) is None]
    if len(best) != 1 or len(rows) - len(unknown) < 2:
        search.facts = replace(search.facts, rows=())
        search.say(*[Note("tie", rows=tuple(best))] * (len(best) > 1))
        search.say(*(Tell(rows=(row,), slots=slots) for row in [*best, *unknown]))
        return
    search.settle_on(best[0])
    search.say(Rank("first_in_view", order, rows=(best[0],), matches=len(rows)))
    search.say(Tell(is_named=True, rows=(best[0],), slots=(*slots, *search.requests)))
    search.say(*(Tell(rows=(row,), slots=slots) for row in unknown))


def first(search: Search, order: Order) -> None:
    wishes = search.wishes
    rows = in_order(search.table, wishes, order, 2, search.taken)
    if not rows:
        search.say(Note("cannot_order", slots=order[1:]))
        showing.result(search)
        return
    search.focus = replace(search.focus, order=order, bound={}, listed=())
    search.settle_on(rows[0])
    is_tied = len(first_by(search.table, rows, order)) > 1
    search.say(
        Rank("nothing_beyond" if is_tied else "first", order, rows=(rows[0],), wishes=wishes)
    )
    showing.one_row(search, rows[0], order[1:], is_named=True)


def beyond(search: Search, order: Order) -> None:
    """The next row past the one in focus, or past all those in view."""
    table, slot = search.table, order[1]
    start = first_by(
        table, named_rows(search) or search.before.focus_on(search.domain).shown, order
    )
    if not start:
        first(search, order) if search.count(search.wishes) else showing.result(search)
        return
    bound, outwards = {slot: past(table, start[0], order)}, (opposite(order[0]), slot)
    rows = in_order(table, search.wishes | bound, outwards, 1, search.taken)
    if not rows:
        search.settle_on(start[0])
        wishes = {one: value for one, value in search.wishes.items() if one != slot}
        search.say(Rank("nothing_beyond", order, rows=(start[0],), wishes=wishes))
        dead_ends.nothing_beyond(search, bound)
        return
    if not table.find(search.wishes, among=rows):
        search.change({slot: None})  # "bigger", after asking for a small one
    search.focus = replace(search.focus, order=outwards, bound=bound, listed=())
    search.settle_on(rows[0])
    search.say(Rank("beyond", order, rows=(rows[0],)))
    showing.one_row(search, rows[0], (slot,), is_named=True)
