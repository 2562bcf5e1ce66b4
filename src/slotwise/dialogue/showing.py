"""What to show of a search: one row, a list, a count, the values that there are, or a question."""

from collections.abc import Sequence
from dataclasses import replace

from slotwise.core import commands as c
from slotwise.core.move import MOST_ROWS
from slotwise.core.values import value_key
from slotwise.dialogue import dead_ends
from slotwise.dialogue.context import Option, Pending
from slotwise.dialogue.facts import MOST_MATCHES_FOR_AN_OFFER
from slotwise.dialogue.narrowing import best_split
from slotwise.dialogue.ordering import in_order, scale
from slotwise.dialogue.points import Listing, Note, Offer, Tell, Values
from slotwise.dialogue.relaxing import FEW
from slotwise.dialogue.search import Search
from slotwise.meaning import passages
from slotwise.tables.table import Row

_MOST_VALUES_TOLD = 12
_MOST_DIFFERENCES = 8
_ROWS_COMPARED = 200


def result(search: Search) -> None:
    """The answer to a search, or to a question about whatever is in view."""
    facts, shown, requests = search.facts, search.facts.focus.shown, search.requests
    matches, is_same = facts.matches or 0, not (search.new_wishes or search.names)
    is_question = bool(requests) or search.has(c.Describe, c.AskAbout)
    is_kept = facts.is_familiar and (is_same or is_question or search.has(c.Book, c.Affirm))
    is_named, is_open = facts.name_slot in facts.state, bool(requests) and not search.is_fallback
    is_on_view = is_same and not search.has(c.Set, c.Clear, c.Another)
    if is_on_view and is_question and shown[1:]:
        several(search, shown)
    elif is_on_view and len(shown) == 1:
        search.settle_on(shown[0])
        one_row(search, shown[0])
    elif not matches:
        dead_ends.no_match(search)
    elif facts.move.verb == "another":
        _another(search)
    elif is_kept or (is_named and matches == 1):
        search.is_search &= not (is_kept or search.before.pending_kind == "namesake")
        one_row(search, (facts.rows or search.table.find(facts.state, limit=1))[0])
    elif is_named or (is_open and 1 < matches <= MOST_ROWS):
        listing(search)
    elif is_open and matches > 1 and all(_has_few_values(search, slot) for slot in requests):
        for slot in requests:
            values(search, slot)
    elif is_question and not search.wishes and matches > 1:
        search.offer_to("list", "ask_which_meant")
    elif not _narrowed(search):
        _offer(search, matches)


def one_row(search: Search, row: Row, slots: Sequence[str] = (), is_named: bool = False) -> None:
    """Answer what is asked of a row, or else introduce it, with `slots` among its facts."""
    search.show([row])
    topics = _topics(search)
    if search.has(c.Describe) or not (search.requests or topics):
        asked_before = search.before.focus_on(search.domain).asked
        told = (*slots, *search.wishes, *search.requests, *asked_before)
        search.say(Offer(is_named, search.has(c.Describe), rows=(row,), slots=told))
        if search.lexicon.domain.booking_slots:
            search.offer_to("book", "ask_book")
    elif asked := (*slots, *search.requests):
        verdict = None if is_named else _verdict(search, row)
        search.say(Tell(verdict, is_named, rows=(row,), slots=asked))
    quote(search, [row], topics)


def several(search: Search, rows: Sequence[Row]) -> None:
    search.view(rows)
    if search.requests and len(rows) == 2 and not search.points:
        search.say(*(Tell(rows=(row,), slots=search.requests) for row in rows))
    elif search.requests or not search.has(c.AskAbout):
        search.say(Listing(rows=tuple(rows), slots=search.requests))
    quote(search, rows, _topics(search))


def comparison(search: Search, rows: Sequence[Row]) -> None:
    """A pair in sentences, and more as a list."""
    domain, prose = search.lexicon.domain, passages.long_slots(search.table)
    unsaid = (domain.name_slot, domain.id_slot, *prose)
    slots = (
        search.requests
        or tuple(
            slot
            for slot, kind in domain.columns.items()
            if slot not in unsaid and kind.type not in ("link", "picture")
            if len({row.values.get(slot) for row in rows}) > 1
        )[:_MOST_DIFFERENCES]
    )
    search.view(rows)
    if not slots:
        search.say(Note("no_difference", rows=tuple(rows)))
    elif len(rows) > 2:
        search.say(Listing(rows=tuple(rows), slots=slots))
    else:
        for row in rows:
            known = tuple(slot for slot in slots if slot in row.values)
            search.say(Tell(rows=(row,), slots=search.requests or known or slots))
    quote(search, rows, _topics(search))


def listing(search: Search) -> None:
    """The first matches, or the next ones if a list of this search is in view."""
    focus, wishes = search.focus, {**search.wishes, **search.focus.bound}
    matches = search.count(wishes)
    if not matches:
        dead_ends.no_match(search)
        return
    is_again = len(focus.shown) > 1 and not (search.new_wishes or search.names)
    is_again &= not search.has(c.Extreme) and search.before.pending_kind != "proposal"
    if is_again and search.requests:
        several(search, focus.shown)
        return
    seen = [row.id for row in focus.offered] if is_again and matches > MOST_ROWS else []
    rows = in_order(search.table, wishes, focus.order, MOST_ROWS, [*search.taken, *seen])
    if not rows:
        search.focus = replace(focus, offered=())
        search.say(Note("list_end", wishes=wishes, matches=matches))
        return
    if matches == 1:
        search.say(Note("count", wishes=wishes, matches=1))
        one_row(search, rows[0])
        return
    sentence = "list_more" if seen else "list_all" if len(rows) == matches else "list_first"
    search.say(Note(sentence, rows=tuple(rows), wishes=wishes, matches=matches))
    search.focus = search.focus if seen else replace(focus, offered=())
    several(search, rows)
    search.focus = replace(search.focus, is_paged=bool(seen))
    if search.table.count(wishes, excluding_ids=[*search.taken, *seen]) > len(rows):
        search.offer_to("list", "ask_list_more")
    elif search.has(c.Book) and search.facts.name_slot in search.facts.state:
        search.ask("ask_which_row", Pending("namesake", (Option(search.domain, action="book"),)))
    else:
        search.ask("ask_which_row")


def count(search: Search) -> None:
    matches = search.table.count(search.wishes, excluding_ids=search.taken, cap=None)
    if matches <= FEW:
        listing(search)
        return
    # "How many cabins are there?" may or may not mean to keep the earlier wishes.
    is_in_doubt = search.wishes and not search.has(c.Set, c.Party)
    sentence = "count_of_all" if is_in_doubt else "count"
    search.say(Note(sentence, f"{len(search.table):,}", wishes=search.wishes, matches=matches))
    search.focus = replace(search.focus, shown=(), listed=())
    search.offer_to("list", "ask_take_several")


def values(search: Search, slot: str) -> None:
    """What there is to choose from, whatever the user has wanted of that slot so far."""
    table, kind = search.table, search.lexicon.domain.slots[slot]
    wishes = {one: value for one, value in search.wishes.items() if one != slot}
    if not table.count(wishes):
        dead_ends.no_match(search)
        return
    if kind.type == "yesno":
        having = wishes | {slot: "yes"}
        search.say(Note("count", wishes=having, matches=search.count(having)))
        return
    if table.is_ordered(slot):
        ends = [
            *in_order(table, wishes, ("lowest", slot), 1),
            *in_order(table, wishes, ("highest", slot), 1),
        ]
        found = list(dict.fromkeys(row.values[slot] for row in ends))
    else:
        ranks = scale(table, slot)
        found = sorted(table.tally(slot, wishes), key=lambda one: ranks.get(one, len(ranks)))
    if not found:
        search.say(Note("no_values", slots=(slot,)))
        return
    told, is_range = tuple(found[:_MOST_VALUES_TOLD]), table.is_ordered(slot) and len(found) > 1
    search.say(Values(told, is_range, slots=(slot,), wishes=wishes, matches=len(found)))
    if kind.use == "search" and len(found) > 1 and not is_range:
        dead_ends.ask_for(search, slot, list(told))
        search.ask(Note("ask_which_value"), search.pending)


def _has_few_values(search: Search, slot: str) -> bool:
    kind = search.lexicon.domain.slots[slot]
    return kind.type in ("category", "list", "yesno") or search.table.is_ordered(slot)


def _narrowed(search: Search) -> bool:
    """Ask what would narrow a wide search, but never twice in a row."""
    matches = search.facts.matches or 0
    has_asked = search.before.pending_kind == "slot" or search.facts.is_familiar
    if has_asked or search.is_fallback or matches <= MOST_MATCHES_FOR_AN_OFFER:
        return False
    if split := best_split(search.table, search.state.get(search.domain, {}), matches):
        search.say(Note("count", wishes=search.wishes, matches=matches))
        search.focus = replace(search.focus, shown=(), listed=())
        dead_ends.ask_for(search, *split)
    return split is not None


def _offer(search: Search, matches: int) -> None:
    """The first match is what "it" means. If there are few, the rest are named too."""
    facts = search.facts
    rows = facts.rows or tuple(in_order(search.table, search.wishes, None, FEW, search.taken))
    rows = _most_alike(search) or rows
    others = rows[1:] if matches <= FEW and facts.name_slot else ()
    if matches > 1:
        search.say(Note("count", wishes=search.wishes, matches=matches))
    one_row(search, rows[0])
    search.focus = replace(search.focus, listed=rows if others else ())
    if others:
        search.say(Note("also", rows=others))
    if others and search.pending:
        search.offer_to("book", "ask_book_named")


def _most_alike(search: Search) -> tuple[Row, ...]:
    """Whoever has named a row and then changes a wish wants one like it."""
    name_slot, shown = search.facts.name_slot, search.before.focus_on(search.domain).shown
    was_named = name_slot in search.before.state.get(search.domain, {}) and len(shown) == 1
    if search.is_fallback or not (was_named and search.new_wishes) or search.has(c.Find):
        return ()
    rows = in_order(search.table, search.wishes, None, _ROWS_COMPARED, search.taken)
    shared = {row: len(row.values.items() & shown[0].values.items()) for row in rows}
    alike = tuple(sorted(rows, key=lambda row: -shared[row])[:FEW])
    search.view(alike[:1])
    return alike


def _another(search: Search) -> None:
    if search.facts.rows:
        one_row(search, search.facts.rows[0])
    else:
        dead_ends.no_other(search)


def _verdict(search: Search, row: Row) -> bool | None:
    asks = c.of_kind(c.Ask, search.commands)
    if len(asks) != 1 or asks[0].slot not in row.values:
        return None
    slot, supposed = asks[0].slot, asks[0].value
    kind = search.lexicon.domain.slots[slot]
    if kind.type == "yesno":
        return {"yes": True, "no": False}.get(value_key(kind, row.values[slot]))
    if supposed and kind.type in ("category", "list") and search.lexicon.known(slot, supposed):
        return search.table.has(row, slot, supposed)
    return None


def quote(search: Search, rows: Sequence[Row], topics: Sequence[str]) -> None:
    """What the rows' own texts say. It is never taken for a yes or a no."""
    prose = set(passages.long_slots(search.table)) if topics else set()
    for topic in topics:
        quotes = {row: passages.quote(search.table, row, topic) for row in rows}
        for row, text in quotes.items():
            if text:
                is_named = search.points and search.points[-1].rows == (row,)
                search.say(Note("quote" if is_named else "quote_named", text, rows=(row,)))
        if silent := tuple(row for row, text in quotes.items() if not text):
            is_described = all(prose & row.values.keys() for row in silent)
            search.say(Note("not_told" if is_described else "no_text", topic, rows=silent))


def _topics(search: Search) -> list[str]:
    return [one.topic for one in c.of_kind(c.AskAbout, search.commands)]
