"""The rule about how many people come."""

from dataclasses import replace
from math import ceil

from slotwise.core import commands as c
from slotwise.core.roles import capacity_slot, party_slot
from slotwise.core.text import words
from slotwise.english.cues import sameness
from slotwise.english.spans import Amount, Headcount
from slotwise.tables.lexicon import Lexicon
from slotwise.understanding.evidence import Evidence, is_aside, is_used
from slotwise.understanding.measures import (
    compared,
)

_A_PARTY = frozenset(("group", "party", "people", "guests"))


def seat_the_party(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """People are a booking's detail, and a wish for a row that holds them until one is chosen."""
    lexicon, reading, scene = evidence.lexicon, evidence.reading, evidence.scene
    stated = c.of_kind(c.Party, commands)
    lexicon = evidence.lexicons.get(stated[-1].domain or "") if stated else lexicon
    if lexicon is None or is_aside(commands):
        return commands
    room, detail = capacity_slot(lexicon.domain), party_slot(lexicon.domain)
    own = [one for one in commands if one.domain == lexicon.name]
    given = [one for one in own if isinstance(one, c.Give) and one.slot == detail and one.values]
    others = tuple(
        one
        for one in commands
        if getattr(one, "slot", room) not in (room, detail) or isinstance(one, c.Quantity)
    )
    heard = [
        c.Party(one.size + (one.op == "over"), words=reading.said(one))
        for one in reading.all(Headcount)
        if one.op in (None, "over", "at_least") and not is_used(one, others, reading)
    ]
    is_due = scene.booking == "open" or c.has(commands, c.Book, c.Give)
    is_due |= detail in evidence.asked(lexicon.name)
    if evidence.learnt.knows_its_users and not (room or is_due or scene.shown):
        heard = []  # its labels tell better whether "my husband and I" are booking yet
    if detail and is_due:
        heard = heard or _counted_otherwise(detail, others, lexicon, evidence)
    parties = (
        stated or [c.Party(int(float(one.values[0])), words=one.words) for one in given] or heard
    )
    if not parties or not (room or lexicon.domain.booking_slots):
        return commands
    party = replace(parties[-1], domain=lexicon.name)
    kept = [one for one in commands if not isinstance(one, c.Party)]
    size = (str(party.size),)
    if detail and not given:
        kept.append(c.Give(detail, size[0], size, domain=lexicon.name, words=party.words))
    wishes = [one for one in own if isinstance(one, c.Set) and one.slot != room]
    is_booking = scene.booking == "open" and scene.question != "row"
    is_accepted = scene.shown == 1 and c.has(commands, c.Book, c.AskFree, c.AskTotal, c.Ask)
    is_chosen = c.has(commands, c.Name, c.Amend) or ((is_booking or is_accepted) and not wishes)
    seats = [one for one in own if isinstance(one, c.Set) and one.slot == room]
    if is_chosen or all(one.words == party.words for one in seats):
        kept = [one for one in kept if one not in seats]
        if room and not is_chosen:
            rows = max([1, *(one.count for one in c.of_kind(c.Quantity, commands))])
            value = compared((str(ceil(party.size / rows)),), "at_least", room, lexicon)
            kept.append(c.Set(room, value, domain=lexicon.name, words=party.words))
    return (*kept, party)


def _counted_otherwise(
    slot: str, commands: c.Commands, lexicon: Lexicon, evidence: Evidence
) -> list[c.Party]:
    """By the slot's own noun ("a ticket"), as "the same group", or by a bare number if asked."""
    reading = evidence.reading
    if slot in evidence.wishes(lexicon.name):
        return []
    bare = [
        c.Party(int(one.numbers[0]), words=reading.said(one))
        for one in reading.all(Amount)
        if not (one.op or one.unit or one.dimension or is_used(one, commands, reading))
        if evidence.scene.system and evidence.asked(lexicon.name) == [slot] and one.numbers[0] >= 1
    ]
    nouns = (reading.said(one) for one in evidence.names(lexicon.name, slot))
    single = [c.Party(1, words=f"a {one}") for one in nouns if reading.find(f"a {one}")]
    same = {word.key for one in sameness(reading.text) for word in words(reading.said(one))}
    earlier = evidence.booked("number", evidence.lexicons)
    if len(earlier) == 1 and same & _A_PARTY:
        return [c.Party(int(one)) for one in earlier if one.isdecimal()]
    # "A guest" comes with somebody, and "a party" is several.
    return bare[:1] or [one for one in single if not one.words.endswith(("guest", "party"))]
