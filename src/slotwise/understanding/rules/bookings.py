"""Rules about a booking's details. Their values are read by code, from the user's own words."""

from dataclasses import replace
from datetime import time

from slotwise.core import commands as c
from slotwise.core.roles import party_slot
from slotwise.core.state import DONTCARE, operands
from slotwise.core.text import key, locate, words
from slotwise.core.values import parse_answer, value_key
from slotwise.english.day_parts import parts_of_day
from slotwise.english.names import could_be_a_name
from slotwise.english.scan import scan
from slotwise.english.spans import Amount, Clock, Code, Contact, Days, Duration, Span
from slotwise.tables.lexicon import Lexicon
from slotwise.understanding.details import can_fill, details_of, length_text, slots_of, type_of
from slotwise.understanding.evidence import Evidence, has_business, is_aside, is_used
from slotwise.understanding.reading import DomainSpan, Reading, RowSpan

_IN_OWN_WORDS = ("text", "category", "yesno")
_ABOUT_A_BOOKING = (c.Book, c.Amend, c.Give, c.AskFree, c.AskNextFree, c.AskTotal)
_DETERMINERS = ("the", "my", "our", "that")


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


def add_plain_details(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """Add the days, times and contacts that a model missed. Missing one books the wrong day."""
    reading, scene = evidence.reading, evidence.scene
    wanted = [one.domain for one in commands if isinstance(one, (*_ABOUT_A_BOOKING, c.Name))]
    lexicon = evidence.lexicons.get(next(iter(wanted), evidence.domain) or "")
    if (
        lexicon is None
        or is_aside(commands)
        or any(x.amount for x in c.of_kind(c.Adjust, commands))
    ):
        return commands
    domain, is_look_up = lexicon.domain, c.has(commands, c.Cancel, c.Recall)
    is_booking = scene.booking == "open" or c.has(commands, *_ABOUT_A_BOOKING)
    searched = {slot.type for slot in domain.searchable.values()}
    wished = [one for one in commands if _is_for_a_rule(one, lexicon, evidence)]
    days = reading.all(Days)
    if wished and days and not is_booking and all(one.doubt for one in days):
        return commands  # "Saturday or Sunday" is a search
    commands = tuple(
        x for x in commands if x not in wished and not _is_misplaced(x, lexicon, evidence)
    )
    for span in reading.all(Days) if is_look_up else reading.spans:  # "my Friday booking"
        kind, given = type_of(span), {one.slot for one in c.of_kind(c.Give, commands)}
        if kind in (None, "number") or span.op == "not" or is_used(span, commands, reading):
            continue
        if _is_leave_taking(span, commands, evidence):
            continue
        slots = [slot for slot in slots_of(domain, kind) if slot not in given]
        slots = [slot for slot in slots if slot == scene.slot] or slots
        is_plain = is_booking or (
            not isinstance(span, Contact) and kind not in searched and not c.has(commands, c.Ask)
        )
        # Of two times, as for a taxi, only the question or the model can tell which is meant.
        is_clear = len(slots_of(domain, kind)) == 1 or kind == "date" or scene.slot in slots
        if slots and is_plain and is_clear and evidence.polarity(span) != "refused":
            commands += given_by(span, slots[0], reading.said(span), lexicon, evidence)
    return _with_part_of_day(commands, lexicon, evidence)


def _is_misplaced(command: c.Command, lexicon: Lexicon, evidence: Evidence) -> bool:
    """A detail that cannot be read where the message has one that can, or a person as a row."""
    reading, slots = evidence.reading, lexicon.domain.booking_slots
    if isinstance(command, c.Name) and slots_of(lexicon.domain, "person"):
        return any(key(one.text) == key(command.name) for one in reading.all(Contact))
    if not isinstance(command, c.Give) or command.values or command.doubt or command.within:
        return False
    kind = slots[command.slot].type if command.slot in slots else ""
    return command.said != DONTCARE and any(type_of(one) == kind for one in reading.spans)


def _is_for_a_rule(wish: c.Command, lexicon: Lexicon, evidence: Evidence) -> bool:
    """ "For 4 nights" is the stay, and no wish for the column of shortest stays."""
    rules, reading = lexicon.domain.booking, evidence.reading
    if not isinstance(wish, c.Set):
        return False
    if any(one.is_exact for one in evidence.names(lexicon.name, wish.slot)):
        return False
    if wish.slot in (rules.hours, rules.days):
        return bool(reading.all(Days) and slots_of(lexicon.domain, "date"))
    is_stay = reading.all(Duration) and slots_of(lexicon.domain, "duration")
    return bool(is_stay) and wish.slot in (rules.shortest, rules.longest, rules.notice)


def _is_leave_taking(span: Span, commands: c.Commands, evidence: Evidence) -> bool:
    """ "That is all for today, thanks" gives no day."""
    is_today = isinstance(span, Days) and span.first == evidence.reading.today
    return is_today and not evidence.scene.slot and evidence.is_farewell(commands)


def _with_part_of_day(commands: c.Commands, lexicon: Lexicon, evidence: Evidence) -> c.Commands:
    """ "Tomorrow morning" narrows the times that are offered."""
    reading, name = evidence.reading, next(iter(slots_of(lexicon.domain, "time")), None)
    parts = [one for one in parts_of_day(reading.text) if evidence.polarity(one) == "wanted"]
    written = [one for one in c.of_kind(c.Give, commands) if one.slot == name]
    if not (name and parts) or reading.all(Clock) or any(one.values for one in written):
        return commands
    has_hours = lexicon.domain.booking.hours or lexicon.domain.slots[name].values
    is_about_when = evidence.scene.slot == name or c.has(commands, *_ABOUT_A_BOOKING)
    # "This evening" may be said of the time that is already noted.
    is_open = name not in evidence.context.booking.details or evidence.scene.slot == name
    if not (written or (has_hours and is_about_when and is_open)):
        return commands
    said = written[0].said if written else reading.said(parts[0])
    within = (
        f"{min(x.times[0] for x in parts):%H:%M}",
        f"{max(x.until or time() for x in parts):%H:%M}",
    )
    given = c.Give(name, said, within=within, domain=lexicon.name, words=reading.said(parts[0]))
    return (*(one for one in commands if one not in written), given)


def add_plain_quantity(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """A number that counts the row is how many are wanted. Missing it books one in silence."""
    reading, lexicon = evidence.reading, evidence.lexicon
    is_booking = evidence.scene.booking == "open" or c.has(commands, *_ABOUT_A_BOOKING)
    if not (lexicon and lexicon.domain.booking_slots and is_booking):
        return commands
    for span in () if c.has(commands, c.Quantity, c.List) else reading.all(Amount):
        count, said = span.numbers[0], reading.said(span)
        others = tuple(x for x in commands if not (isinstance(x, c.Name) and x.name.isdigit()))
        is_plain = not (span.op or span.dimension or is_used(span, others, reading))
        if is_plain and count > 1 and count == int(count) and _counts_rows(span, reading):
            return (*others, c.Quantity(int(count), domain=lexicon.name, words=said))
    return commands


def _counts_rows(span: Amount, reading: Reading) -> bool:
    """As in "3 bikes", "two of the Tandem" and "three of them"."""
    rows = [one for one in reading.spans if isinstance(one, RowSpan | DomainSpan)]
    if span.unit:
        return any(one.overlaps(span.start, span.end) for one in rows)
    after = [word for word in words(reading.text) if word.start >= span.end]
    noun = next((word for word in after if word.key not in ("x", "of", *_DETERMINERS)), None)
    if noun is None or "," in reading.text[span.end : noun.start]:
        return False
    is_row = any(one.overlaps(noun.start, noun.end) for one in rows)
    return is_row or noun.key in ("them", "those", "these")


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
        return (
            (c.Give(name, reading.said(place), (reading.said(place),), words=reading.said(place)),)
            if is_name
            else ()
        )
    is_alone = name == party_slot(lexicon.domain) and said == "1" and not reading.all(Amount)
    is_counted = any(isinstance(one, Amount) and (one.unit or one.dimension) for one in taken)
    if alone and not is_counted and (place or is_earlier or is_alone):
        found = details_of(alone[0], name, said, lexicon.domain)
        return tuple(replace(one, words=said if place else "") for one in found)
    return (
        (c.Give(name, reading.said(place), words=said),)
        if place and not taken and slot.type != "number"
        else ()
    )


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
    said = _row_meant(said, lexicon, evidence) if lexicon.table is None else said
    return (c.Give(name, said, (said,), words=reading.said(place) if place else ""),)


def _row_meant(text: str, lexicon: Lexicon, evidence: Evidence) -> str:
    """Where a domain has no rows of its own, "the hotel" is the row shown of another."""
    noun = " ".join(
        word.key for at, word in enumerate(words(text)) if at or word.key not in _DETERMINERS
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
