"""Rules about the two ends of a trip."""

from dataclasses import replace

from slotwise.core import commands as c
from slotwise.core.state import operands
from slotwise.core.text import key, locate
from slotwise.english.directions import Direction, direction_before, direction_of
from slotwise.english.spans import Clock
from slotwise.tables.lexicon import Lexicon
from slotwise.understanding.ends import times_meant
from slotwise.understanding.evidence import Evidence, is_aside
from slotwise.understanding.reading import DomainSpan, RowSpan, ValueSpan

_OF_A_BOOKING = frozenset(("reservation", "reservations", "booking", "booked", "time"))

Place = RowSpan | DomainSpan | ValueSpan


def follow_the_direction(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """Where two slots are the ends of a trip, "from" and "to" say which is meant."""
    wishes = {one: _directed(one, evidence) for one in c.of_kind(c.Set, commands)}
    # In "come to the Ritz and take me to Soho", the second "to" has the better claim.
    held = {
        (one.domain, one.slot)
        for one, meant in wishes.items()
        if one is meant and evidence.reading.find(operands(one.value)[0])
    }
    moved: dict[c.Command, c.Set] = {
        one: meant
        for one, meant in wishes.items()
        # A place that is given for both ends is left with the one that the words tell.
        if (meant.domain, meant.slot) not in held or meant in wishes
    }
    return tuple(moved.get(one, one) for one in commands)


def add_the_ends_of_a_trip(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """In "a taxi from the hotel to Cotto" both rows are places, and neither is asked about."""
    reading = evidence.reading
    nouns = [x.domain for x in reading.all(DomainSpan) if not reading.at(RowSpan, x.start, x.end)]
    spoken_of = [*nouns, evidence.domain, None if nouns else evidence.context.domain]
    trip = next((name for name in spoken_of if name and _ends(evidence.lexicons[name])), None)
    if trip is None or is_aside(commands):
        return commands
    ends = _ends(evidence.lexicons[trip])
    written = {
        one.slot: one
        for one in c.of_kind(c.Give, commands)
        if one.domain == trip and one.slot in ends.values()
    }
    said: dict[str, c.Give] = {}
    for span in (one for one in reading.spans if isinstance(one, Place)):
        slot = ends.get(direction_before(reading.text, span.start))
        if slot and slot not in said and (name := _place_name(span, evidence)):
            said[slot] = c.Give(slot, name, (name,), domain=trip, words=reading.said(span))
    names = {one.said for one in said.values()}
    # The model's own reading of other words stands: "to the station by the hotel".
    said |= {slot: one for slot, one in written.items() if one.words and one.said not in names}
    if len({key(one.said) for one in said.values()}) < len(said):
        del said[ends["from"]]
    given = _with_guesses(said, {slot: written[slot] for slot in written.keys() - said}, evidence)
    kept = (
        one
        for one in commands
        if one not in written.values() and not (isinstance(one, c.Name) and one.name in names)
    )
    return (*kept, *(given[slot] for slot in ends.values() if slot in given))


def arrive_for_the_booking(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """A trip "for my reservation" ends at the time of that booking."""
    lexicon, reading = evidence.lexicon, evidence.reading
    if not (lexicon and _ends(lexicon) and reading.keys & _OF_A_BOOKING) or reading.all(Clock):
        return commands
    domain, written = lexicon.domain, (one for one in commands if isinstance(one, c.Give | c.Set))
    own = [name for name, slot in domain.tracked.items() if slot.type == "time"]
    given = {*evidence.wishes(lexicon.name), *(one.slot for one in written)}
    times = evidence.booked("time", evidence.lexicons.keys() - {lexicon.name})
    arrivals = [one for one in own if direction_of(domain.slot_label(one)) == "to"]
    is_bound = _ends(lexicon)["to"] in given and not given & set(own)
    if not (is_bound and arrivals and len(times) == 1):
        return commands
    slot, time = arrivals[0], times.pop()
    arrival = c.Give(slot, time, (time,)) if slot in domain.booking_slots else c.Set(slot, time)
    return (*commands, replace(arrival, domain=lexicon.name))


def _with_guesses(
    said: dict[str, c.Give], guessed: dict[str, c.Give], evidence: Evidence
) -> dict[str, c.Give]:
    """No trip ends where it starts, so such a guess gives way to the one other row in view."""
    given = dict(said)
    for slot, guess in sorted(guessed.items()):
        taken = {key(one.said) for one in given.values()}
        in_view = filter(None, (_in_view(name, evidence) for name in evidence.lexicons))
        others = [one for one in in_view if key(one) not in taken]
        if key(guess.said) not in taken:
            given[slot] = guess
        elif len(others) == 1:
            given[slot] = replace(guess, said=others[0], values=(others[0],))
    return given


def _ends(lexicon: Lexicon) -> dict[Direction | None, str]:
    """The two places of a booking that has no rows of its own, if it has both."""
    domain = lexicon.domain
    texts = [slot for slot, kind in domain.booking_slots.items() if kind.type == "text"]
    ends = {direction_of(domain.slot_label(slot)): slot for slot in texts}
    ends.pop(None, None)
    return ends if lexicon.table is None and len(ends) == 2 else {}


def _place_name(span: Place, evidence: Evidence) -> str | None:
    """A row's whole name, or for "the hotel" or "the college" that of the one in view."""
    reading, lexicon = evidence.reading, evidence.lexicons[span.domain]
    in_view = _in_view(span.domain, evidence)
    if isinstance(span, RowSpan):
        is_part = in_view and locate(reading.said(span), in_view)
        return in_view if is_part else lexicon.known(lexicon.domain.name_slot or "", span.name)
    if reading.at(RowSpan, span.start, span.end) or reading.spare_word_after(span.end):
        return None
    if isinstance(span, DomainSpan):
        return in_view
    shown = evidence.context.focus_on(span.domain).shown[:1]
    is_its_kind = any(row.values.get(span.slot) == span.value for row in shown)
    return in_view if is_its_kind and reading.find(f"the {reading.said(span)}") else None


def _in_view(domain: str, evidence: Evidence) -> str | None:
    """The name of the domain's one row under discussion, unless that is itself a journey."""
    schema, shown = evidence.lexicons[domain].domain, evidence.context.focus_on(domain).shown
    is_a_journey = any(direction_of(schema.slot_label(one)) for one in schema.searchable)
    slot = schema.name_slot or ""
    return shown[0].values.get(slot) if len(shown) == 1 and not is_a_journey else None


def _directed(wish: c.Set, evidence: Evidence) -> c.Set:
    reading, lexicon = evidence.reading, evidence.lexicons.get(wish.domain or "")
    place = reading.find(operands(wish.value)[0])
    if lexicon is None or place is None:
        return wish
    domain = lexicon.domain
    if domain.slots[wish.slot].type == "time":
        clocks = reading.at(Clock, place.start, place.end)
        meant = times_meant(clocks[0], lexicon, reading) if clocks else []
        is_moved = meant and wish.slot not in meant and lexicon.table is not None
        if is_moved and direction_of(domain.slot_label(wish.slot)):
            return replace(wish, slot=meant[0])
    own = direction_of(domain.slot_label(wish.slot))
    said = direction_before(reading.text, place.start, domain.slots[wish.slot].type == "time")
    others = [
        slot
        for slot, kind in domain.tracked.items()
        if kind.type == domain.slots[wish.slot].type
        if direction_of(domain.slot_label(slot)) == said
    ]
    return replace(wish, slot=others[0]) if own and said and own != said and others else wish
