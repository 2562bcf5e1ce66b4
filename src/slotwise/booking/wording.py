"""What the assistant says about a booking: true by construction, with values as placeholders."""

from contextlib import suppress
from datetime import date, time

from slotwise.booking.period import slots_of
from slotwise.booking.turn import Progress, Step
from slotwise.core.schema import Domain, Schema, Slot
from slotwise.core.text import listing

_OWN_NAMES = ("item", "reference", "reason")
_REFERENCE = "[booking.reference]"
_PREPOSITIONS = {"date": "on", "time": "at", "duration": "for", "person": "in the name of"}
_QUESTIONS = {
    "date": "Which day would you like?",
    "time": "What time would you like?",
    "duration": "For how long?",
    "person": "What name should I put it under?",
    "phone": "What is your phone number?",
    "email": "What is your email address?",
}
_SENTENCES = {
    "need item": "Which {label} would you like to book?",
    "need change": "What would you like to change?",
    "confirm": "Shall I book {summary}?",
    "confirm amend": "Shall I change booking {reference} to {summary}?",
    "confirm cancel": "Shall I cancel booking {reference}: {summary}?",
    "booked": "I have booked {summary}. Your reference is {reference}.",
    "reminded": "Your reference for {item} is {reference}.",
    "amended": "I have changed booking {reference} to {summary}.",
    "cancelled": "I have cancelled booking {reference}.",
    "already cancelled": "Booking {reference} has already been cancelled.",
    "need reference": "What is your booking reference?",
    "unknown reference": "I can't find a booking with that reference. Could you check it?",
    "refused": "Sorry, I couldn't book {item}.{reason} What would you like to change?",
    "refused amend": "Sorry, I couldn't make that change.{reason} Your booking is as it was.",
    "refused cancel": "Sorry, I couldn't cancel booking {reference}.{reason}",
    "declined": "All right, I won't book it.",
    "declined amend": "All right, I won't change anything.",
    "declined cancel": "All right, I won't cancel anything.",
    "in doubt": "All right, I'll stop there. I can't be sure that the earlier attempt didn't go "
    "through, so please contact us to check.",
    "failed": "Sorry, I couldn't confirm that this went through. Shall I try again?",
    "unreachable": "Sorry, I can't look up bookings just now. Please try again later.",
}
_STATUSES = {"in doubt": "declined", "unreachable": "failed", "already cancelled": "refused"}


def say(
    schema: Schema,
    progress: Progress,
    what: str,
    reason: str | None = None,
    *,
    is_final: bool = False,
    is_committed: bool = False,
) -> Step:
    """The step for one of `_SENTENCES`, worded for the action under way."""
    sentence = _SENTENCES.get(f"{what} {progress.action}") or _SENTENCES[what]
    domain = schema.domains.get(progress.domain or "")
    label = schema.domain_label(progress.domain) if domain and progress.domain else "one"
    item = "[booking.item]" if progress.item and domain and domain.name_slot else f"the {label}"
    template = sentence.format(
        label=label,
        item=item,
        summary=_summary(domain, progress, item) if domain else item,
        reference=_REFERENCE,
        reason=" [booking.reason]" if reason else "",
    )
    status = _STATUSES.get(what, what)
    values, record = _values(domain, progress, reason), _record(progress, status, reason)
    return Step(status, template, values, record, is_final, is_committed)


def ask(schema: Schema, progress: Progress, name: str, fault: str | None = None) -> Step:
    """Ask for a slot; again, if there was a `fault` in the answer, which may be empty."""
    domain = schema.domains[progress.domain or ""]
    status = f"{'need' if fault is None else 'invalid'} {name}"
    apology = (
        "" if fault is None else "[booking.reason] " if fault else "Sorry, I didn't get that. "
    )
    template = apology + _question(domain, name)
    return Step(
        status, template, _values(domain, progress, fault), _record(progress, status, fault)
    )


def shown(slot: Slot, value: str) -> str:
    with suppress(ValueError):  # an older schema may have given the slot another type
        if slot.type == "date":
            day = date.fromisoformat(value)
            return f"{day:%A} {day.day} {day:%B %Y}"
        if slot.type == "time":
            clock = time.fromisoformat(value)
            minutes = f":{clock:%M}" if clock.minute else ""
            return f"{clock.hour % 12 or 12}{minutes} {'am' if clock.hour < 12 else 'pm'}"
    return value


def _question(domain: Domain, name: str) -> str:
    slot, label = domain.slots[name], domain.slot_label(name)
    if slot.question:
        return slot.question
    if slot.type in _QUESTIONS and len(slots_of(domain, slot.type)) == 1:
        return _QUESTIONS[slot.type]
    if slot.type == "yesno":
        return f"{label[:1].upper()}{label[1:]}: yes or no?"
    if slot.type == "number" and label.endswith(("s", "people", "children")):
        return f"How many {label.removeprefix('number of ')}?"
    if slot.type == "category" and slot.values:
        return f"Which {label} would you like: [booking.{name}__choices]?"
    return f"What {'are' if label.endswith('s') and label[-2:] != 'ss' else 'is'} the {label}?"


def _name(slot: str) -> str:
    """No slot's name ends in an underscore, so this cannot clash."""
    return f"{slot}_" if slot in _OWN_NAMES else slot


def _summary(domain: Domain, progress: Progress, item: str) -> str:
    phrases, pairs = [item], []
    for name, slot in domain.booking_slots.items():
        if name in progress.details:
            value = f"[booking.{_name(name)}]"
            if slot.type in _PREPOSITIONS and len(slots_of(domain, slot.type)) == 1:
                is_today = slot.type == "time" and not (
                    slots_of(domain, "date") or progress.action != "book"
                )
                phrases.append(f"{'today ' * is_today}{_PREPOSITIONS[slot.type]} {value}")
            else:
                pairs.append(f"{domain.slot_label(name)}: {value}")
    return " ".join(phrases) + (f" ({', '.join(pairs)})" if pairs else "")


def _values(domain: Domain | None, progress: Progress, reason: str | None) -> dict[str, str]:
    if reason and not reason.endswith((".", "!", "?")):
        reason = f"{reason[:1].upper()}{reason[1:]}."
    values = {"item": progress.item, "reference": progress.reference, "reason": reason}
    for name, slot in domain.booking_slots.items() if domain else ():
        if name in progress.details:
            values[_name(name)] = shown(slot, progress.details[name])
        elif slot.type == "category":
            values[f"{name}__choices"] = listing(slot.values, "or")
    return {name: text for name, text in values.items() if text}


def _record(progress: Progress, status: str, reason: str | None) -> dict[str, object]:
    return {
        "status": status,
        "reference": progress.reference,
        "domain": progress.domain,
        "item": progress.item,
        "details": dict(progress.details),
    } | ({"reason": reason} if reason else {})
