"""Rules that add the details of a booking which a model has missed."""

from datetime import time

from slotwise.core import commands as c
from slotwise.core.state import DONTCARE
from slotwise.core.text import key, words
from slotwise.english.day_parts import parts_of_day
from slotwise.english.spans import Amount, Clock, Contact, Days, Duration, Span
from slotwise.tables.lexicon import Lexicon
from slotwise.understanding.details import slots_of, type_of
from slotwise.understanding.ends import slots_in_direction
from slotwise.understanding.evidence import Evidence, has_business, is_aside, is_used
from slotwise.understanding.reading import DomainSpan, Reading, RowSpan
from slotwise.understanding.rules.bookings import DETERMINERS, given_by

_ABOUT_A_BOOKING = (c.Book, c.Amend, c.Give, c.AskFree, c.AskNextFree, c.AskTotal)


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
    # A model that learnt its bookings knows whether a lone "today" is one's day.
    is_in_passing = (
        evidence.learnt.words_bookings and sum(map(bool, map(type_of, reading.spans))) < 2
    )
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
        alike = [name for name, slot in domain.tracked.items() if slot.type == kind]
        # Not days: a stay "from Friday" starts with its arrival.
        has_ends = kind == "time" and alike[1:]
        directed = slots_in_direction(span, alike, lexicon, reading) if has_ends else []
        if directed and directed[0] not in slots:
            continue  # it is given already, or is a wish
        slots = directed or [slot for slot in slots if slot == scene.slot] or slots
        is_plain = is_booking or bool(directed and lexicon.table is None)
        is_plain |= (
            not (isinstance(span, Contact) or is_in_passing)
            and kind not in searched
            and not c.has(commands, c.Ask)
            and (has_business(commands) or not c.remarks(evidence.cues) & {"thanks", "bye"})
        )
        # Of two times, as for a taxi, its verb, the question or the model must tell which is meant.
        is_clear = len(slots_of(domain, kind)) == 1 or kind == "date" or scene.slot in slots
        if slots and is_plain and (is_clear or directed) and evidence.polarity(span) != "refused":
            commands += given_by(span, slots[0], _as_labelled(span, evidence), lexicon, evidence)
    return _with_part_of_day(commands, lexicon, evidence)


def _as_labelled(span: Span, evidence: Evidence) -> str:
    """Logged states hold the bare value, which a reply then gives its own "nights" or "after"."""
    if evidence.learnt.words_bookings and isinstance(span, Duration):
        return str(span.count)
    if evidence.learnt.words_bookings and isinstance(span, Clock):
        return f"{span.times[0]:%H:%M}"
    return evidence.reading.said(span)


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
    is_about_when = evidence.scene.booking == "open" or c.has(commands, *_ABOUT_A_BOOKING)
    is_about_when |= evidence.context.booking.noted_for == lexicon.name and bool(
        evidence.scene.shown
    )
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
    greetings = [x for x in c.of_kind(c.Talk, commands) if x.remark == "hello"]
    return (*(one for one in commands if one not in (*written, *greetings)), given)


def add_plain_quantity(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """A number that counts the row is how many are wanted. Missing it books one in silence."""
    reading, lexicon = evidence.reading, evidence.lexicon
    is_booking = evidence.scene.booking == "open" or c.has(commands, *_ABOUT_A_BOOKING)
    if not (lexicon and lexicon.domain.booking_slots and is_booking):
        return commands
    for span in () if c.has(commands, c.Quantity, c.List) else reading.all(Amount):
        count, said = span.numbers[0], reading.said(span)
        others = tuple(one for one in commands if not _miscounts(one, said))
        is_plain = not (span.op or span.dimension or is_used(span, others, reading))
        if is_plain and count > 1 and count == int(count) and _counts_rows(span, reading):
            return (*others, c.Quantity(int(count), domain=lexicon.name, words=said))
    return commands


def _miscounts(command: c.Command, said: str) -> bool:
    """Whether a model has taken the count for a party, or for a row's name."""
    if isinstance(command, c.Party):
        return command.words == said
    return isinstance(command, c.Name) and command.name.isdigit()


def _counts_rows(span: Amount, reading: Reading) -> bool:
    """As in "3 bikes", "two of the Tandem" and "three of them"."""
    rows = [one for one in reading.spans if isinstance(one, RowSpan | DomainSpan)]
    if span.unit:
        return any(one.overlaps(span.start, span.end) for one in rows)
    after = [word for word in words(reading.text) if word.start >= span.end]
    noun = next((word for word in after if word.key not in ("x", "of", *DETERMINERS)), None)
    if noun is None or "," in reading.text[span.end : noun.start]:
        return False
    is_row = any(one.overlaps(noun.start, noun.end) for one in rows)
    return is_row or noun.key in ("them", "those", "these")
