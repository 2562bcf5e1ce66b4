"""Carrying out one domain's commands on its table."""

from dataclasses import replace
from datetime import date

from slotwise.booking.display import day_text
from slotwise.core import commands as c
from slotwise.core.move import MOST_ROWS
from slotwise.core.roles import capacity_slot
from slotwise.dialogue import choosing, dead_ends, showing
from slotwise.dialogue.ordering import first_by, has_order
from slotwise.dialogue.points import Note, Tell
from slotwise.dialogue.search import Search
from slotwise.meaning import passages
from slotwise.tables.table import Order

_PICKING = (c.Compare, c.Choose, c.ChooseOther, c.ChooseBy)
ABOUT_ROWS = (c.Ask, c.AskAbout, c.Describe, *_PICKING)
FOR_OTHER_ROWS = (c.Find, c.Wish, c.List, c.Another, c.Extreme, c.Beyond, c.Count)
_DETAILS = (c.Give, c.Party, c.Quantity)
_OF_A_BOOKING = (c.Amend, c.Adjust, c.Cancel, c.Recall, c.Cite)


def browse(search: Search) -> None:
    table, name_slot = search.table, search.facts.name_slot
    unknown = [one for one in search.names if not (name_slot and table.count({name_slot: one}))]
    if unknown:
        dead_ends.unknown_name(search, unknown[0])
        return
    if _keeps_row_too_small(search):
        return
    if search.names and not search.new_wishes and (search.facts.matches or 0) > 1:
        # Earlier wishes must not hide every row of that name.
        search.change(dict.fromkeys(search.wishes.keys() - search.facts.state.keys()))
    is_search = search.new_wishes or search.has(c.Wish, c.List, c.Another, c.Extreme, c.Beyond)
    search.is_search = bool(is_search) and not search.has(c.Count)
    is_free_asked = search.has(c.AskFree) and (search.is_search or not search.focus.shown)
    is_told = search.taken or (is_free_asked and search.knows_what_is_free)
    if is_told and search.facts.matches and not search.names and search.has(c.Give):
        search.say(_what_is_free(search))
    if search.facts.matches == 0 and (search.new_wishes or search.has(*FOR_OTHER_ROWS)):
        dead_ends.leave_old_wishes(search)
    if _by_wish(search):
        return
    asked = [one.slot for one in c.of_kind(c.AskValues, search.commands)] or _asked_on(search)
    for slot in asked:
        if slot == name_slot:
            showing.listing(search)
        else:
            showing.values(search, slot)
    is_asked = search.has(*ABOUT_ROWS, c.List, c.Count, c.Another)
    if not _ordered(search) and (is_asked or (not asked and _is_looking(search))):
        _unordered(search)


def _asked_on(search: Search) -> list[str]:
    """After "what do cabins cost?", a bare "and bikes?" asks the same of those."""
    before = search.before.focus_on(search.before.domain)
    is_bare = all(isinstance(one, c.Find) for one in search.commands) and search.has(c.Find)
    if not is_bare or search.before.domain == search.domain or before.shown:
        return []
    return [slot for slot in before.asked if slot in search.lexicon.domain.columns]


def _what_is_free(search: Search) -> Note:
    slots = search.lexicon.domain.slots
    given = (one for one in c.of_kind(c.Give, search.commands) if slots[one.slot].type == "date")
    day = next((one.values[0] for one in given if one.values), None)
    if day is None:
        return Note("only_free")
    return Note("only_free_on", day_text(search.lexicon.schema, date.fromisoformat(day)))


def _is_looking(search: Search) -> bool:
    """Whether the user wants to see a row, although they ask nothing."""
    if search.new_wishes or search.names or search.has(c.Set, c.Clear, c.Find):
        return True
    progress = search.before.booking
    if search.has(*_OF_A_BOOKING) or (progress.domain and progress.waiting_for != "item"):
        return False
    if search.focus.shown and not search.lexicon.domain.booking_slots:
        return False
    return search.has(c.Book, c.AskFree, *_DETAILS) or (
        search.has(c.Wish) and not search.focus.shown
    )


def _by_wish(search: Search) -> bool:
    """Offer the rows whose long texts suit a wish, of this message or an earlier one."""
    said = ", ".join(one.text for one in c.of_kind(c.Wish, search.commands))
    goes_on = search.new_wishes or search.has(c.Another, c.List)
    wish = said or (search.focus.wish if goes_on else "")
    if not wish:
        return False
    if search.names:
        showing.quote(search, search.facts.rows[:1], [said] if said else [])
        return False
    has_prose = passages.can_rank(search.table)
    ranked = dict(passages.rank(search.table, wish, search.wishes) if has_prose else [])
    seen = search.focus.offered if search.has(c.Another) else ()
    rows = [row for row in ranked if row.id not in search.taken and row not in seen]
    for one in c.of_kind(c.Extreme, search.commands):
        rows = first_by(search.table, rows, (one.end, one.slot)) or rows
    search.focus = replace(search.focus, wish=wish if rows else "")
    if not rows:
        sentence = "no_text_tells_of" if search.wishes else "no_text_tells"
        sentence = "no_other_text_tells" if ranked else sentence if has_prose else "cannot_search"
        search.say(Note(sentence, wish, wishes=search.wishes))
        return False
    if search.has(c.List, c.Count) and rows[1:]:
        showing.several(search, rows[:MOST_ROWS])
        search.ask("ask_which_row")
    else:
        search.settle_on(rows[0])
        is_a_remark = bool(said) and not search.has(c.Extreme)
        search.say(*[Note("best_for_wish", wish, rows=(rows[0],))] * is_a_remark)
        showing.one_row(search, rows[0], is_named=is_a_remark)
        search.say(Note("quote", passages.sentence_of(ranked[rows[0]], wish), rows=(rows[0],)))
    return True


def _ordered(search: Search) -> bool:
    """Carry out what asks for an order, if anything does and can be."""
    wanted = [one for one in search.commands if isinstance(one, c.ChooseBy | c.Extreme | c.Beyond)]
    usable = [one for one in wanted if has_order(search.table, one.slot)]
    search.say(*(Note("cannot_order", slots=(one.slot,)) for one in wanted if one not in usable))
    if not wanted and (standing := _standing_order(search)):
        choosing.first(search, standing)
        return True
    if not usable:
        return bool(wanted) and not search.new_wishes
    command, *others = usable
    order: Order = (command.end, command.slot)
    rows = choosing.candidates(search)
    if isinstance(command, c.Beyond) and command.slot in search.new_wishes:
        return False  # "cheaper, under 80" says how much cheaper
    if isinstance(command, c.Beyond):
        choosing.beyond(search, order)
    elif len(rows) > 1 and (
        search.names[1:] or (isinstance(command, c.ChooseBy) and not search.new_wishes)
    ):
        choosing.among(search, rows, order)
        for other in others:
            choosing.among(search, rows, (other.end, other.slot))
        return True
    elif search.has(c.List) or not search.count(search.wishes):
        search.focus = replace(search.focus, order=order, bound={})
        showing.listing(search)
    else:
        choosing.first(search, order)
        for other in (one for one in others if one.slot == order[1]):
            choosing.first(search, (other.end, other.slot))
    search.say(
        *(Note("one_order_only", slots=(one.slot,)) for one in others if one.slot != order[1])
    )
    return True


def _standing_order(search: Search) -> Order | None:
    """After "the cheapest", "with a sauna" still wants the cheapest."""
    before = search.before.focus_on(search.domain)
    is_refined = search.new_wishes and not (search.names or search.is_fallback)
    is_refined = is_refined and not search.has(*FOR_OTHER_ROWS, *ABOUT_ROWS, c.Book)
    if not (is_refined and before.order and len(before.shown) == 1) or before.bound:
        return None
    is_open = before.order[1] not in search.new_wishes and search.count(search.wishes) > 1
    return before.order if is_open else None


def _unordered(search: Search) -> None:
    place = next(
        (one for one in search.commands if isinstance(one, c.Choose | c.ChooseOther)), None
    )
    picks = c.of_kind(c.Choose, search.commands)
    listed = search.before.focus_on(search.domain).listed
    is_several = bool(search.names[1:]) and not search.has(c.Book)
    if picks[1:] and all(0 < abs(one.position) <= len(listed) for one in picks):
        showing.comparison(search, [listed[one.position - (one.position > 0)] for one in picks])
    elif search.has(c.Compare) or is_several:
        if len(rows := choosing.candidates(search)) > 1:
            showing.comparison(search, rows)
        elif search.wishes:
            showing.listing(search)
        else:
            search.ask("ask_which_to_compare")
    elif place:
        choosing.by_place(search, place)
    elif search.names and search.facts.matches == 1:
        showing.result(search)
    elif search.has(c.List):
        showing.listing(search)
    elif search.has(c.Count):
        showing.count(search)
    elif search.has(c.Book) and len(search.focus.shown) > 1 and not search.facts.is_search:
        search.ask("ask_which_row")
    else:
        showing.result(search)


def _keeps_row_too_small(search: Search) -> bool:
    """ "Book it for six" is about the row in focus, even if the party does not fit."""
    shown, slot = search.before.focus_on(search.domain).shown, capacity_slot(search.lexicon.domain)
    is_accepted = search.has(c.Book) or search.before.booking.domain == search.domain
    is_party = search.has(c.Party) and search.new_wishes == [slot]
    is_leaving = search.names or search.has(*FOR_OTHER_ROWS, *_PICKING)
    if search.is_fallback or is_leaving or not (is_accepted and is_party and len(shown) == 1):
        return False
    search.settle_on(shown[0])
    if search.requests:
        search.say(Tell(rows=shown, slots=search.requests))
    return True
