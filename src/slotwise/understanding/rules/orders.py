"""Rules about which column a comparative or a superlative is about, and which end of it."""

from dataclasses import replace

from slotwise.core import commands as c
from slotwise.core.roles import capacity_slot, price_slot
from slotwise.core.text import words
from slotwise.dialogue.ordering import has_order
from slotwise.english.cues import asks_about, states_a_wish
from slotwise.english.degrees import Degree, degrees, leanings
from slotwise.english.spans import Amount, Headcount
from slotwise.english.words import stem
from slotwise.meaning.values import likeness
from slotwise.tables.lexicon import Lexicon
from slotwise.tables.ordinary_words import ORDINARY_WORDS
from slotwise.understanding.evidence import Evidence, has_business, is_aside
from slotwise.understanding.measures import is_ordered, unit_of
from slotwise.understanding.reading import DomainSpan, RowSpan, SlotSpan

Ordering = c.Extreme | c.Beyond | c.ChooseBy
_OF_ONE_COLUMN = ("money", "weight", "age", "rating")
"""Unlike "bigger" or "longer", a word for one of these leaves no doubt about the column."""
_PICKING_WORDS = frozenset(("which", "whichever", "who", "the", "those", "them"))
_OF_YEARS = frozenset(("year", "vintage", "built", "released", "published"))
_SHORT_TIMES = ("minute", "hour", "day")
_OF_THE_SCALE, _OF_THE_HEADING = 0.35, 0.5


def doubt_orders(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """ "The best view" is not the most beds. What no column ranks is said, and not guessed."""
    reading, known = evidence.reading, degrees(evidence.text)
    strange = [
        x for x in reading.spare_words if x.key.endswith("est") and x.key not in ORDINARY_WORDS
    ]
    if evidence.scene.system or not (known or strange):
        return commands

    def is_supported(one: Ordering) -> bool:
        lexicon = evidence.lexicons[one.domain or ""]
        plain = filter(None, (ordering_for(x, (), lexicon, evidence) for x in known))
        if evidence.names(lexicon.name, one.slot) or any(x.slot == one.slot for x in plain):
            return True
        scales = [x.dimension for x in known if x.dimension and x.dimension != "time"]
        called = lexicon.domain.slot_wordings(one.slot)
        is_its_scale = max(likeness(scales, called).values(), default=0.0) >= _OF_THE_SCALE
        # In "most experienced" the end is plain, and only the column is in doubt.
        least = _OF_THE_SCALE if any(not x.dimension for x in known) else _OF_THE_HEADING
        return is_its_scale or evidence.rewords(lexicon.name, one.slot, least)

    guesses = [x for x in commands if isinstance(x, Ordering) and x.origin == "model"]
    dropped = [one for one in guesses if not is_supported(one)]
    kept = tuple(one for one in commands if one not in dropped)
    if not dropped or c.has(kept, c.Extreme, c.Beyond, c.ChooseBy, c.AskNextFree):
        return kept
    lexicon = evidence.lexicons[dropped[0].domain or ""]
    if plain := next(filter(None, (ordering_for(x, (), lexicon, evidence) for x in known)), None):
        return (*kept, replace(dropped[0], end=plain.end, slot=plain.slot))
    first = known[0] if known else strange[0]
    end = (reading.spare_word_after(first.end) or first).end
    said = reading.text[first.start : end]
    return (*kept, c.Unusable(said, words=said))


def order_each_domain(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """In "the cheapest cabin and the lightest bike", each word is for the noun after it."""
    said = degrees(evidence.text)
    for degree in said if said[1:] and not is_aside(commands) else ():
        for noun in evidence.reading.at(DomainSpan, degree.end, degree.end + 2):
            own = tuple(one for one in commands if one.domain == noun.domain)
            if plain := ordering_for(degree, own, evidence.lexicons[noun.domain], evidence):
                others = (x for x in commands if x not in own or not isinstance(x, Ordering))
                commands = (*others, replace(plain, domain=noun.domain))
    return commands


def add_both_ends(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """ "The cheapest and the dearest" are two questions."""
    said, lexicon = degrees(evidence.text), evidence.lexicon
    if lexicon is None or len(said) != 2 or is_aside(commands):
        return commands
    ends = [ordering_for(one, commands, lexicon, evidence) for one in said]
    both = [replace(x, domain=lexicon.name) for x in ends if isinstance(x, c.Extreme)]
    if len(both) != 2 or both[0].slot != both[1].slot or both[0].end == both[1].end:
        return commands
    return (*(one for one in commands if not isinstance(one, Ordering)), *both)


def lean_towards(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """ "Something light" names no weight, so the search that it is part of starts at that end."""
    lexicon, reading = evidence.lexicon, evidence.reading
    others = [x for x in commands if not isinstance(x, c.Set | c.Find | c.Wish | c.Party | c.Give)]
    if lexicon is None or has_business(tuple(others)) or degrees(reading.text):
        return commands
    if evidence.scene.booking == "open":
        return commands
    for one in leanings(reading.text):
        is_spare = any(one.overlaps(word.start, word.end) for word in reading.spare_words)
        # "A big garden" is about the garden.
        starts = [x.start for x in reading.spare_words] + [x.start for x in reading.all(SlotSpan)]
        is_anothers = one.end + 1 in starts and bool(one.dimension)
        is_anothers |= one.dimension == "age" and bool(
            reading.all(Amount) or reading.all(Headcount)
        )
        is_wished = is_spare and not (is_anothers or asks_about(reading.text, one.start))
        if is_wished and (ordering := ordering_for(one, commands, lexicon, evidence)):
            is_dear = (one.dimension, one.towards) == ("money", "highest")
            if is_dear and evidence.scene.shown and not states_a_wish(reading.text, one.start):
                ordering = c.Beyond("lowest", ordering.slot)  # a bare "pricey" finds fault
            free = [x for x in c.of_kind(c.Wish, commands) if x.text == reading.said(one)]
            return (*(x for x in commands if x not in free), replace(ordering, domain=lexicon.name))
    return commands


def ordering_for(
    degree: Degree, commands: c.Commands, lexicon: Lexicon, evidence: Evidence
) -> Ordering | None:
    domain, reading = lexicon.domain, evidence.reading
    ordered = [slot for slot in domain.columns if is_ordered(lexicon, slot)]
    following = reading.at(SlotSpan, degree.end, degree.end + len(" number of "))
    table = lexicon.table
    slots = [
        one.slot
        for one in following
        if one.domain == lexicon.name and one.slot in domain.columns
        if one.slot in ordered or (table is not None and has_order(table, one.slot))
    ]
    roles = {"money": price_slot(domain), "size": capacity_slot(domain)}
    slots += filter(None, [roles.get(degree.dimension)])
    slots += [
        slot
        for slot in ordered
        if degree.dimension
        in (
            domain.slots[slot].type,
            *(unit_of(lexicon, slot) or ())[1:],
            *(stem(w.key) for w in words(domain.slot_label(slot))),
            *slot.split("_"),
            *(word.key for word in words(domain.slot_label(slot))),
        )
    ]
    end = degree.towards
    if degree.dimension == "age":  # the newest has the highest year
        years = [x for x in ordered if _OF_YEARS & {w.key for w in words(domain.slot_label(x))}]
        slots += years
        if slots and slots[0] in years:
            end = "highest" if end == "lowest" else "lowest"
    if degree.dimension == "time":  # the earliest is not the one that takes the fewest minutes
        slots = [slot for slot in slots if not unit_of(lexicon, slot)]
    if not slots and degree.dimension == "length":  # a walk is long in miles, and a film in hours
        measured = ((slot, unit_of(lexicon, slot) or ("", "")) for slot in ordered)
        slots = [
            slot for slot, unit in measured if unit[1] == "distance" or unit[0] in _SHORT_TIMES
        ]
    if not slots or any(one.slot == slots[0] for one in c.of_kind(c.Set, commands)):
        return None
    focus = evidence.context.focus_on(lexicon.name)
    rows = len({one.name for one in reading.all(RowSpan)}) or len(focus.shown)
    if degree.form == "superlative" or not rows:
        return c.Extreme(end, slots[0], words=reading.said(degree))
    is_picking = focus.listed and reading.keys & _PICKING_WORDS and not reading.all(RowSpan)
    # "Is it heavier than the Tandem?" sets the row in view beside the one that is named.
    is_a_pair = rows > 1 or (focus.shown and asks_about(reading.text, degree.start))
    is_among = degree.form == "comparative" and (is_picking or (is_a_pair and reading.all(RowSpan)))
    return (c.ChooseBy if is_among else c.Beyond)(end, slots[0], words=reading.said(degree))


def turned(command: c.Command, plain: Ordering, degree: Degree, evidence: Evidence) -> c.Command:
    """The word for an end of a scale says which end is meant, and may say which column."""
    lexicon = evidence.lexicon
    if not isinstance(command, Ordering) or lexicon is None or command.domain != lexicon.name:
        return command
    is_priced = lexicon.domain.slots[command.slot].type == "price"
    is_astray = degree.dimension in _OF_ONE_COLUMN or bool(degree.dimension and is_priced)
    is_astray |= bool(evidence.names(lexicon.name, plain.slot))
    if command.slot != plain.slot and (not is_astray or evidence.names(lexicon.name, command.slot)):
        return command
    # Only a model can tell "the cheapest of those" from the cheapest of all, or one of two offers.
    is_picking = isinstance(command, c.ChooseBy) and evidence.reading.keys & _PICKING_WORDS
    if is_picking:
        is_of_many = degree.form == "superlative"
        return c.ChooseBy(plain.end, plain.slot, domain=command.domain, is_of_many=is_of_many)
    return type(plain)(plain.end, plain.slot, domain=command.domain)
