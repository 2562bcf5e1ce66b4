"""Rules that add the wishes which a model has missed, and join them."""

from slotwise.core import commands as c
from slotwise.core.state import DONTCARE, Comparison, operands
from slotwise.english.cues import is_a_landmark, sameness
from slotwise.english.spans import Span
from slotwise.english.words import singular
from slotwise.meaning.encoder import is_a_word
from slotwise.tables.lexicon import Lexicon
from slotwise.understanding.asked import place_slot
from slotwise.understanding.ends import slots_in_direction
from slotwise.understanding.evidence import Evidence, is_aside, is_used
from slotwise.understanding.measures import is_ordered
from slotwise.understanding.reading import DomainSpan, RowSpan, SlotSpan, ValueSpan
from slotwise.understanding.spelt_out import joined, spelt_out


def add_plain_wishes(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """Add a wish that the message spells out, if no command rests on those words."""
    if is_aside(commands) or "state" not in evidence.learnt.tasks:
        return commands
    sought = [] if evidence.scene.system else [one.domain for one in c.of_kind(c.Find, commands)]
    for name in filter(None, dict.fromkeys([evidence.domain, *sought])):
        commands = _with_plain_wishes(commands, evidence.lexicons[name], evidence)
    return commands


def _with_plain_wishes(commands: c.Commands, lexicon: Lexicon, evidence: Evidence) -> c.Commands:
    reading = evidence.reading
    own = [one for one in commands if one.domain == lexicon.name]
    # An amount that a model took from earlier gives way to one that is said now.
    own = [
        one
        for one in own
        if not isinstance(one, c.Set) or one.words or not is_ordered(lexicon, one.slot)
    ]
    busy = {getattr(one, "slot", None) for one in own if not isinstance(one, c.Extreme | c.Beyond)}
    is_booking = evidence.scene.booking == "open" or c.has(commands, c.Give, c.Amend, c.Adjust)
    added = []
    for slot, wish in spelt_out(evidence, lexicon).items():
        # A wish that is said twice has the words of both places.
        place = reading.find(wish.words) or reading.find(wish.words.rpartition(", ")[2])
        if narrower := next(
            (one for one in c.of_kind(c.Set, commands) if _is_part(one, wish)), None
        ):
            commands = tuple(wish if one is narrower else one for one in commands)
        if slot in busy or (place and is_used(place, commands, reading)):
            continue
        if wish.value == DONTCARE:
            # An empty slot finds the same rows, and some projects' labels leave it empty.
            is_sure = evidence.learnt.marks_indifference is not False or slot in evidence.wishes(
                lexicon.name
            )
        elif is_ordered(lexicon, slot):
            is_sure = slot in lexicon.domain.columns and (not is_booking or lexicon.table is None)
        else:
            is_sure = place is None or _is_unmistakable(place, wish, evidence)
        added += [wish] if is_sure else []
    return (*commands, *added)


def carry_over(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """Take "the same area" from another domain, or from its row, which no model reads."""
    lexicon, context, reading = evidence.lexicon, evidence.context, evidence.reading
    if lexicon is None:
        return commands
    spoken_of = [
        one
        for one in (*context.focus, *context.state, context.domain)
        if one and one != lexicon.name
    ]
    carried: dict[str, c.Set] = {}
    for span in sameness(reading.text):
        nouns = {one.domain for one in reading.at(DomainSpan, span.end, len(reading.text))}
        others = [one for one in spoken_of[::-1] if one in nouns] or spoken_of[::-1]
        called = reading.at(SlotSpan, span.start, span.end)
        for own in (one for one in called if one.domain == lexicon.name):
            values = (
                source.get(one.slot)
                for name in others
                for one in called
                if (one.domain, one.start) == (name, own.start)
                for source in (
                    evidence.wishes(name),
                    *(r.values for r in context.focus_on(name).shown[:1]),
                )
            )
            value = next((one for one in values if isinstance(one, str) and one != DONTCARE), None)
            if value and own.slot in lexicon.domain.tracked.keys() - {lexicon.domain.name_slot}:
                carried[own.slot] = c.Set(own.slot, value, domain=lexicon.name)
    guessed = [
        one
        for one in c.of_kind(c.Set, commands)
        if one.slot in carried and one.domain == lexicon.name
    ]
    return (*(one for one in commands if one not in guessed), *carried.values())


def search_beside_the_row(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """ "A cafe near the Corn Exchange" wishes for the area of that row, and asks nothing of it."""
    reading, lexicon = evidence.reading, evidence.lexicon
    for span in reading.all(RowSpan) if lexicon and lexicon.table is not None else ():
        other = evidence.lexicons[span.domain]
        if not lexicon or other is lexicon or not is_a_landmark(reading.text, span.start):
            continue
        row = other.table and other.table.find({other.domain.name_slot or "": span.name}, limit=1)
        spot = row[0].values.get("".join(place_slot(other)), "") if row else ""
        stated = {one.slot for one in c.of_kind(c.Set, commands) if one.words}
        areas = [
            c.Set(slot, known, domain=lexicon.name, words=reading.said(span))
            for slot in place_slot(lexicon)
            if slot not in stated and (known := lexicon.known(slot, spot))
        ]
        named = c.Name(span.name, domain=other.name)
        commands = (*(one for one in commands if one != named), *areas)
    return commands


def join_wishes(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """Make one wish of two for a slot, and drop one that only repeats the state."""
    kept: dict[object, c.Command] = {}
    for at, one in enumerate(commands):
        place = (one.domain, one.slot) if isinstance(one, c.Set) else at
        earlier = kept.get(place)
        if isinstance(one, c.Set) and isinstance(earlier, c.Set):
            is_a_guess = earlier.words and not one.words
            lexicon = evidence.lexicons[one.domain or ""]
            one = earlier if is_a_guess else joined(earlier, one, lexicon)
        kept[place] = one
    return tuple(
        one
        for one in kept.values()
        if not isinstance(one, c.Set)
        or one.words
        or evidence.wishes(one.domain or "").get(one.slot) != one.value
    )


def _is_part(heard: c.Set, said: c.Set) -> bool:
    """Whether a model kept one value of "thai or indian"."""
    is_several = isinstance(said.value, Comparison) and said.value.op in ("any_of", "all_of")
    is_own = (heard.domain, heard.slot) == (said.domain, said.slot)
    return is_several and is_own and heard.value in operands(said.value)


def _is_unmistakable(place: Span, wish: c.Set, evidence: Evidence) -> bool:
    """A station may be either end of a trip, and "a hotel" any place to stay."""
    around = evidence.reading.at(Span, place.start, place.end)
    values = [one for one in around if isinstance(one, ValueSpan) and one.domain == wish.domain]
    is_noun = any(isinstance(one, DomainSpan) for one in around)
    rivals, domain = {one.slot for one in values}, wish.domain or ""
    is_noun &= wish.slot not in evidence.asked(domain)  # "a guest house or a hotel?"
    before = evidence.reading.at(SlotSpan, place.start - len(" to the "), place.start)
    named = {one.slot for one in before if one.domain == domain}
    directed = set(slots_in_direction(place, rivals, evidence.lexicons[domain], evidence.reading))
    meant = directed or rivals & named or rivals & {*evidence.asked(domain)} or rivals
    said = evidence.reading.said(place).lower()
    is_a_slip = said.isalpha() and not is_a_word(singular(said))
    return not is_noun and meant <= {wish.slot} and (is_a_slip or all(x.is_exact for x in values))
