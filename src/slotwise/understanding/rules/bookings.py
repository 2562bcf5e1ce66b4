"""Rules about a booking's details. Their values are read by code, from the user's own words."""

from dataclasses import replace

from slotwise.core import commands as c
from slotwise.core.roles import party_slot
from slotwise.core.state import DONTCARE, operands
from slotwise.core.text import key, locate, words
from slotwise.core.values import parse_answer, value_key
from slotwise.english.names import could_be_a_name
from slotwise.english.parties import ALONE
from slotwise.english.scan import scan
from slotwise.english.spans import Amount, Code, Days, Duration, Span
from slotwise.tables.lexicon import Lexicon
from slotwise.understanding.details import can_fill, details_of, length_text, type_of
from slotwise.understanding.evidence import Evidence, has_business, is_used
from slotwise.understanding.reading import DomainSpan, RowSpan

_IN_OWN_WORDS = ("text", "category", "yesno")
_COUNTS = ("number", "duration")
_AS_BEFORE = frozenset(("same", "group", "party", "everyone", "all", "too", "well", "again"))
DETERMINERS = ("the", "my", "our", "that")


def ground_details(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """Turn what a model has set on a booking slot into what the message says there."""
    kept: list[c.Command] = []
    for one in commands:
        lexicon = evidence.lexicons.get(one.domain or "")
        if isinstance(one, c.Adjust):
            kept.append(_adjusted(one, evidence))
        elif not (isinstance(one, c.Set) and lexicon and one.slot in lexicon.domain.booking_slots):
            kept.append(one)
        elif one.value == DONTCARE:
            kept.append(c.Give(one.slot, DONTCARE, domain=one.domain))
        else:
            given = _given(one, (*kept, *commands), lexicon, evidence)
            kept += [replace(detail, domain=one.domain) for detail in given]
    return tuple(kept)


def cite_references(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """A code is a booking's reference where one was asked for, or a booking is spoken of."""
    codes = [one for one in evidence.reading.all(Code) if one.op != "not"]
    if not codes or not any(one.domain.booking_slots for one in evidence.lexicons.values()):
        return commands
    said = evidence.reading.said(codes[0])
    others = tuple(one for one in commands if not (one.words and key(one.words) in key(said)))
    is_meant = evidence.scene.question == "reference" or c.has(
        commands, c.Cancel, c.Amend, c.Adjust, c.Recall
    )
    if is_meant or not (has_business(commands) or evidence.scene.slot):
        return (*others, c.Cite(codes[0].text, words=said))
    return commands


def given_by(
    span: Span, slot: str, said: str, lexicon: Lexicon, evidence: Evidence
) -> tuple[c.Give, ...]:
    found = details_of(span, slot, said, lexicon.domain)
    if isinstance(span, Days) and span.within and evidence.reading.all(Duration):
        found = found[:1]  # "3 nights next weekend"
    return tuple(
        replace(one, domain=lexicon.name, words=evidence.reading.said(span)) for one in found
    )


def _given(
    wish: c.Set, commands: c.Commands, lexicon: Lexicon, evidence: Evidence
) -> tuple[c.Give, ...]:
    reading, name, slot = evidence.reading, wish.slot, lexicon.domain.slots[wish.slot]
    said = operands(wish.value)[0]
    place = reading.find(said)
    is_earlier = not place and (
        evidence.is_offered(said, commands) or evidence.is_pointed_to(said, lexicon.name)
    )
    if slot.type in _IN_OWN_WORDS:
        return _in_own_words(wish, place, is_earlier, lexicon, evidence)
    if slot.type in _COUNTS:
        is_earlier = not place and _is_an_earlier_count(said, slot.type, commands, evidence)
    alone = [one for one in scan(said, reading.today, expecting=slot.type) if can_fill(one, slot)]
    spans = [one for one in reading.spans if can_fill(one, slot)]
    same = [one for one in spans if alone and _is_alike(one, alone[0], name, lexicon)]
    here = [one for one in spans if place and one.overlaps(place.start, place.end)]
    here += [
        one
        for one in reading.all(Days)
        if slot.type == "duration"
        and (one.op == "at_most" or (evidence.scene.slot == name and not one.op))
        and place
        and one.overlaps(place.start, place.end)
    ]
    fresh = [one for one in (*here, *same) if not is_used(one, commands, reading)]
    if span := next(iter([*fresh, *here]), None):
        return given_by(span, name, reading.said(place) if place else said, lexicon, evidence)
    taken = reading.at(Span, place.start, place.end) if place else []
    # "By the lake" gives no name, though "for Sam Lake" may.
    is_spare = place and any(place.overlaps(one.start, one.end) for one in reading.spare_words)
    if slot.type == "person" and taken and not is_spare and evidence.scene.slot != name:
        return ()
    if any(
        one.op == "not" or type_of(one) or (isinstance(one, RowSpan) and one.is_exact)
        for one in taken
    ):
        return ()
    if place and slot.type == "person":
        is_name = could_be_a_name(reading.said(place)) and not any(
            isinstance(x, DomainSpan) for x in taken
        )
        # With no booking in sight, the Leeds of "near Leeds" is no customer.
        is_name &= bool(evidence.scene.booking or c.has(commands, c.Book, c.Amend, c.Name))
        return (
            (c.Give(name, reading.said(place), (reading.said(place),), words=reading.said(place)),)
            if is_name
            else ()
        )
    is_alone = name == party_slot(lexicon.domain) and said == "1"
    is_alone &= not any(isinstance(one, Amount | Duration) for one in reading.spans)
    is_alone &= bool(reading.keys & ALONE) or evidence.scene.slot == name
    is_counted = any(isinstance(one, Amount) and (one.unit or one.dimension) for one in taken)
    if alone and not is_counted and (place or is_earlier or is_alone):
        found = details_of(alone[0], name, said, lexicon.domain)
        return tuple(replace(one, words=said if place else "") for one in found)
    return (
        (c.Give(name, reading.said(place), words=said),)
        if place and not taken and slot.type != "number"
        else ()
    )


def _is_an_earlier_count(said: str, kind: str, commands: c.Commands, evidence: Evidence) -> bool:
    """It must have counted the same thing: the 4 of "4 stars" is no stay."""
    system = scan(evidence.scene.system, evidence.reading.today)
    offered = [evidence.scene.system[x.start : x.end] for x in system if type_of(x) == kind]
    if evidence.is_offered(said, commands) and any(locate(said, one) for one in offered):
        return True
    earlier = evidence.booked(kind, evidence.lexicons) if evidence.reading.keys & _AS_BEFORE else ()
    return any(locate(said, one) for one in earlier)


def _is_alike(one: Span, other: Span, slot: str, lexicon: Lexicon) -> bool:
    first, second = (details_of(span, slot, "", lexicon.domain)[:1] for span in (one, other))
    return bool(first and second and set(first[0].values) & set(second[0].values))


def _in_own_words(
    wish: c.Set, place: Span | None, is_earlier: bool, lexicon: Lexicon, evidence: Evidence
) -> tuple[c.Give, ...]:
    reading, name, slot = evidence.reading, wish.slot, lexicon.domain.slots[wish.slot]
    text = operands(wish.value)[0]
    row = next((one for one in reading.all(RowSpan) if key(one.name) == key(text)), None)
    if row and not place and slot.type == "text":  # named in part: "to the Whipple"
        return (c.Give(name, row.name, (row.name,), words=reading.said(row)),)
    if slot.type == "yesno":
        answer = parse_answer(text)
        is_meant = evidence.names(lexicon.name, name) or name in evidence.asked(lexicon.name)
        return (c.Give(name, answer, (answer,)),) if answer and is_meant else ()
    listed = next(
        (one for one in slot.values if value_key(slot, one) == value_key(slot, text)), None
    )
    is_reworded = listed and any(
        locate(one, reading.text) for one in (listed, *slot.synonyms.get(listed, ()))
    )
    if not (place or is_earlier or is_reworded):
        return ()
    said = listed or (reading.said(place) if place else text)
    for span in reading.at(RowSpan, place.start, place.end) if place and not listed else ():
        other = evidence.lexicons[span.domain]
        is_all = key(said).removeprefix("the") == key(reading.said(span)).removeprefix("the")
        if is_all and lexicon.table is None:
            said = other.known(other.domain.name_slot or "", span.name) or said
    said = _row_meant(said, lexicon, evidence) if lexicon.table is None else said
    return (c.Give(name, said, (said,), words=reading.said(place) if place else ""),)


def _row_meant(text: str, lexicon: Lexicon, evidence: Evidence) -> str:
    """Where a domain has no rows of its own, "the hotel" is the row shown of another."""
    noun = " ".join(
        word.key for at, word in enumerate(words(text)) if at or word.key not in DETERMINERS
    )
    for name, focus in reversed(list(evidence.context.focus.items())):
        other = evidence.lexicons[name]
        for row in focus.shown[:1] if other is not lexicon else ():
            title = row.values.get(other.domain.name_slot or "", "")
            kinds = {key(row.values.get(slot, "")) for slot in other.domain.searchable}
            is_its_start = " " in noun and key(title).startswith(key(noun))
            if title and (
                other.domain_pattern.fullmatch(noun) or key(noun) in kinds or is_its_start
            ):
                return title
    return text


def _adjusted(command: c.Adjust, evidence: Evidence) -> c.Adjust:
    reading = evidence.reading
    place = reading.find(command.amount) if command.amount else None
    found = reading.all(Duration)
    if place and not found:
        telling = " ".join(
            w
            for w in reading.said(place).split()
            if w.lower() not in ("more", "extra", "less", "fewer")
        )
        found = [
            one
            for one in scan(telling, reading.today, expecting="duration")
            if isinstance(one, Duration)
        ]
    near = [one for one in found if place and one.overlaps(place.start, place.end)]
    span = next(iter(near or found), None)
    return replace(command, amount=length_text(span.count, span.unit) if span else "")
