"""Rules about where a wish belongs: in which domain, and at which end of a trip."""

from dataclasses import replace

from slotwise.core import commands as c
from slotwise.core.roles import capacity_slot
from slotwise.core.state import operands
from slotwise.english.directions import Direction, direction_before, direction_of
from slotwise.english.spans import Headcount
from slotwise.tables.lexicon import Lexicon
from slotwise.understanding.evidence import Evidence, is_aside
from slotwise.understanding.reading import DomainSpan, RowSpan, SlotSpan, ValueSpan


def stay_in_the_domain(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """ "On Friday" is about no other domain than the one in hand, though another has days too."""
    home = evidence.lexicon
    if home is None:
        return commands
    kept = (
        one
        if one.domain in (None, home.name) or evidence.points_to(one.domain or "")
        else _moved(one, home, evidence)
        for one in commands
    )
    return tuple(filter(None, kept))


def follow_the_noun(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """With a cabin and a bike in view, "how much is the cabin?" is about no bike."""
    reading = evidence.reading
    nouns = {one.domain for one in reading.all(DomainSpan)}
    things = (x for x in reading.spans if isinstance(x, ValueSpan | SlotSpan | RowSpan))
    if len(nouns) != 1 or evidence.scene.system or any(x.domain in nouns for x in commands):
        return commands
    meant = evidence.lexicons[nouns.pop()]
    if {one.domain for one in things} - {meant.name} and not reading.all(SlotSpan):
        return commands
    kept = (_moved(x, meant, evidence) if x.domain and not x.words else x for x in commands)
    return tuple(filter(None, kept))


def follow_the_party(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """With nothing else to go by, "a family of five" is for the one domain that holds people."""
    reading = evidence.reading
    roomy = [name for name, one in evidence.lexicons.items() if capacity_slot(one.domain)]
    is_placed = any(isinstance(x, DomainSpan | ValueSpan | RowSpan) for x in reading.spans)
    if len(roomy) != 1 or evidence.context.domain or is_placed or not reading.all(Headcount):
        return commands
    meant = evidence.lexicons[roomy[0]]
    kept = (x if x.domain in (None, meant.name) else _moved(x, meant, evidence) for x in commands)
    return tuple(filter(None, kept))


def follow_the_direction(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """Where two slots are the ends of a trip, "from" and "to" say which is meant."""
    return tuple(_directed(one, evidence) if isinstance(one, c.Set) else one for one in commands)


def add_the_ends_of_a_trip(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """In "a taxi from the hotel to Cotto" both rows are places, and neither is asked about."""
    reading = evidence.reading
    nouns = [x.domain for x in reading.all(DomainSpan) if not reading.at(RowSpan, x.start, x.end)]
    spoken_of = [*nouns, evidence.domain, None if nouns else evidence.context.domain]
    ends = {name: _ends(evidence.lexicons[name]) for name in spoken_of if name}
    trip = next((name for name, slots in ends.items() if slots), None)
    if trip is None or is_aside(commands):
        return commands
    places: dict[str, c.Give] = {}
    for span in (one for one in reading.spans if isinstance(one, RowSpan | DomainSpan)):
        slot = ends[trip].get(direction_before(reading.text, span.start))
        if slot and slot not in places and (name := _place_name(span, evidence)):
            places[slot] = c.Give(slot, name, (name,), domain=trip, words=reading.said(span))
    names = {one.said for one in places.values()}

    def is_overruled(one: c.Command) -> bool:
        if isinstance(one, c.Give) and one.domain == trip:
            # The model's own reading of other words stands: "to the station by the hotel".
            return one.said in names or (one.slot in places and not one.words)
        return isinstance(one, c.Name) and one.name in names

    kept = tuple(one for one in commands if not is_overruled(one))
    given = {one.slot for one in c.of_kind(c.Give, kept) if one.domain == trip}
    return (*kept, *(one for slot, one in places.items() if slot not in given))


def _ends(lexicon: Lexicon) -> dict[Direction | None, str]:
    """The two places of a booking that has no rows of its own, if it has both."""
    domain = lexicon.domain
    texts = [slot for slot, kind in domain.booking_slots.items() if kind.type == "text"]
    ends = {direction_of(domain.slot_label(slot)): slot for slot in texts}
    ends.pop(None, None)
    return ends if lexicon.table is None and len(ends) == 2 else {}


def _place_name(span: RowSpan | DomainSpan, evidence: Evidence) -> str | None:
    """A row's whole name, or for "the hotel" that of the one in view."""
    reading, lexicon = evidence.reading, evidence.lexicons[span.domain]
    slot = lexicon.domain.name_slot or ""
    if isinstance(span, RowSpan):
        return lexicon.known(slot, span.name) if slot else None
    is_in_a_name = reading.at(RowSpan, span.start, span.end) or reading.spare_word_after(span.end)
    shown = evidence.context.focus_on(span.domain).shown
    return shown[0].values.get(slot) if len(shown) == 1 and not is_in_a_name else None


def _moved(command: c.Command, home: Lexicon, evidence: Evidence) -> c.Command | None:
    slot = getattr(command, "slot", None)
    if slot is None:
        return replace(command, domain=home.name)
    kind = evidence.lexicons[command.domain or ""].domain.slots[slot]
    is_detail = kind.use == "book" or kind.type in ("date", "time")
    details = home.domain.booking_slots if is_detail else {}
    alike = [name for name, one in details.items() if one.type == kind.type]
    other = slot if slot in home.domain.visible else next(iter(alike), None)
    moved: dict[str, object] = {"domain": home.name, "slot": other}
    return replace(command, **moved) if other else None  # type: ignore[arg-type]


def _directed(wish: c.Set, evidence: Evidence) -> c.Set:
    reading, lexicon = evidence.reading, evidence.lexicons.get(wish.domain or "")
    place = reading.find(operands(wish.value)[0])
    if lexicon is None or place is None:
        return wish
    domain = lexicon.domain
    own = direction_of(domain.slot_label(wish.slot))
    said = direction_before(reading.text, place.start, domain.slots[wish.slot].type == "time")
    others = [
        slot
        for slot, kind in domain.tracked.items()
        if kind.type == domain.slots[wish.slot].type
        if direction_of(domain.slot_label(slot)) == said
    ]
    return replace(wish, slot=others[0]) if own and said and own != said and others else wish
