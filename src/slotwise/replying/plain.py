"""Plain sentences built from the schema: true by construction, for when the model's are not."""

import re
from collections.abc import Iterable, Sequence

from slotwise.booking.stock import item_of
from slotwise.core.template import COUNT, Placeholder
from slotwise.core.text import listing
from slotwise.dialogue.facts import Facts
from slotwise.english.words import article, plural
from slotwise.tables.lexicon import Lexicon, Lexicons

GO_ON = "I didn't catch that. What are you looking for?"
_MOST_SLOTS_NAMED = 4
_NO_BUSINESS = ("", "yes", "no", "greet", "thanks")


def is_for_plain_words(facts: Facts) -> bool:
    """Whether the turn calls for something that only code knows, so the model is not asked."""
    if facts.is_open:
        return bool(facts.unknown)
    return (
        facts.move.verb in ("off_topic", "answer", "book", "amend", "cancel")
        or facts.booking is not None
        or facts.is_exhausted
        or bool(facts.unknown)
        or _is_beyond_the_table(facts)
    )


def _is_beyond_the_table(facts: Facts) -> bool:
    """ "Does it have a pool?", where no column tells."""
    is_about_a_slot = facts.move.requests or set(facts.changed) - {facts.name_slot}
    return facts.is_yes_or_no and not is_about_a_slot and facts.move.verb in _NO_BUSINESS


def plain_template(facts: Facts, lexicons: Lexicons) -> str:
    lexicon, verb = facts.lexicon, facts.move.verb
    if facts.booking and facts.is_booked and lexicon and facts.outside_slots:
        return f"{facts.booking.template} {statement(lexicon, facts.outside_slots, 'booking')}"
    if facts.booking:
        return _timetable_entry(facts) + facts.booking.template
    if facts.answer:
        return str(Placeholder("answer", facts.move.argument))
    if lexicon and _is_beyond_the_table(facts):
        return f"I can't tell from what I have on {_name(facts)}{description(facts, lexicon)}."
    if verb == "off_topic":
        return f"Sorry, I can't help with that. {_abilities(facts, lexicons)}"
    if verb in ("book", "amend", "cancel") and not (lexicon and lexicon.domain.booking_slots):
        refusal = "Sorry, I don't take bookings for that."
        return (
            f"{refusal} {_search_result(facts, lexicon)}"
            if lexicon and facts.is_search
            else refusal
        )
    if lexicon and facts.is_search:
        return _search_result(facts, lexicon)
    if verb == "thanks":
        return "You're welcome."
    if lexicon and facts.state and verb != "greet":
        return "Is there anything else that you would like to know?"
    return f"{'Hello! ' if verb == 'greet' else ''}{_abilities(facts, lexicons)}"


def _name(facts: Facts) -> str:
    has_name = facts.name_slot in facts.rows[0].values
    return str(Placeholder("row", facts.name_slot or "")) if has_name else "this one"


def _timetable_entry(facts: Facts) -> str:
    """Before a read-back. No detail of the booking says when or where a train goes."""
    step, lexicon, row = facts.booking, facts.lexicon, facts.settled_row
    if not (step and step.status == "confirm" and lexicon and row):
        return ""
    domain = lexicon.domain
    told = [s for s in domain.searchable if s in row.values and s != domain.name_slot]
    is_timed = any(domain.slots[slot].type in ("time", "date") for slot in told)
    is_booked_by_time = any(one.type in ("time", "date") for one in domain.booking_slots.values())
    if not is_timed or is_booked_by_time or item_of(domain, row) != step.values.get("item"):
        return ""
    return f"That is {_name(facts)}{_pairs(lexicon, 'row', told)}. "


def _abilities(facts: Facts, lexicons: Lexicons) -> str:
    if not lexicons:
        return "I can tell what kind of request a message is."
    if len(lexicons) > 1:
        things = [f"{article(one.label)} {one.label}" for one in lexicons.values()]
        return f"I can help you find {listing(things, 'or')}."
    (lexicon,) = lexicons.values()
    domain = lexicon.domain
    told = [s for s in domain.columns if s not in domain.searchable and s != domain.name_slot]
    by = f" by {_labels(lexicon, domain.searchable, 'or')}" if domain.searchable else ""
    tell = f", and tell you its {_labels(lexicon, told, 'or')}" if told else ""
    return f"I can find you {article(lexicon.label)} {lexicon.label}{by}{tell}."


def _search_result(facts: Facts, lexicon: Lexicon) -> str:
    wanted = _pairs(lexicon, "state", facts.constraints)
    if facts.matches is None and lexicon.domain.booking_slots:
        return f"I have noted that{wanted}. Shall I book the {lexicon.label}?"
    if facts.matches is None:
        noted = f"I have noted that{wanted}, but " if wanted else ""
        return f"{noted}I have no table of {plural(lexicon.label)} to look in."
    if facts.matches == 0:
        return f"Sorry, no {lexicon.label} matches that{wanted}. What would you like to change?"
    if facts.is_exhausted:
        return f"Sorry, no other {lexicon.label} matches{wanted}. What would you like to change?"
    if not facts.rows:
        by = _labels(lexicon, lexicon.domain.searchable, "or")
        return f"Which {lexicon.label} do you mean?" + (f" I can search by {by}." if by else "")
    return _about_rows(facts, lexicon)


def _about_rows(facts: Facts, lexicon: Lexicon) -> str:
    domain, row, verb = lexicon.domain, facts.rows[0], facts.move.verb
    has_name = domain.name_slot in row.values
    name = str(Placeholder("row", domain.name_slot or "")) if has_name else ""
    names = [str(one) for one in facts.required if one.slot == facts.name_slot]
    asked = [one.slot for one in facts.required if one.slot != facts.name_slot]
    said = []
    if len(names) > 1:
        among = ":" if len(names) == facts.matches else ", among them"
        said.append(f"I have {COUNT} {plural(lexicon.label)} that match{among} {listing(names)}.")
    elif verb in ("lowest", "highest"):
        by = facts.move.argument
        value = f"{domain.slot_label(by)}: {Placeholder('row', by)}"
        said.append(f"{name or 'This one'} has the {verb} {value}.")
        asked = [slot for slot in asked if slot != by]
    elif names or not (asked or facts.unknown) or not facts.is_familiar:
        is_chosen = verb == "pick" or facts.name_slot in facts.state
        details = "" if asked or facts.unknown else description(facts, lexicon)
        said.append(f"{'That is' if is_chosen else 'I suggest'} {name or 'this one'}{details}.")
    if asked:
        said.append(statement(lexicon, asked))
    if facts.unknown:
        labels = listing([domain.slot_label(slot) for slot in facts.unknown], "or")
        said.append(f"I don't have the {labels} of {name or 'this one'}.")
    return " ".join(said)


def description(facts: Facts, lexicon: Lexicon) -> str:
    """What to tell of a new row, in brackets: first what was searched for, and its price."""
    columns, values = lexicon.domain.columns, facts.rows[0].values
    prices = [name for name, slot in columns.items() if slot.type == "price"]
    ranked = dict.fromkeys([*facts.constraints, *prices, *lexicon.domain.searchable])
    chosen = [s for s in ranked if s in values and s != facts.name_slot][:_MOST_SLOTS_NAMED]
    return _pairs(lexicon, "row", [slot for slot in columns if slot in chosen])


def statement(lexicon: Lexicon, slots: Sequence[str], source: str = "row") -> str:
    """The values of `slots` in a sentence, or in pairs where "the sauna is no" would result."""
    domain = lexicon.domain
    labels = {domain.slot_label(slot): Placeholder(source, slot) for slot in slots}
    is_plural = any(re.search(r"[^su]s$", label) for label in labels)
    if is_plural or any(domain.slots[slot].type == "yesno" for slot in slots):
        text = ", ".join(f"{label}: {value}" for label, value in labels.items())
    else:
        text = listing([f"the {label} is {value}" for label, value in labels.items()])
    return f"{text[0].upper()}{text[1:]}."


def _labels(lexicon: Lexicon, slots: Iterable[str], conjunction: str) -> str:
    labels = [lexicon.domain.slot_label(slot) for slot in slots]
    return listing(labels[:_MOST_SLOTS_NAMED], conjunction)


def _pairs(lexicon: Lexicon, source: str, slots: Iterable[str]) -> str:
    pairs = [f"{lexicon.domain.slot_label(slot)}: {Placeholder(source, slot)}" for slot in slots]
    return f" ({', '.join(pairs)})" if pairs else ""
