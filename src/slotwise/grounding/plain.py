"""Plain sentences built from the schema: true by construction, for when the model's are not."""

from collections.abc import Iterable

from slotwise.core.template import COUNT, Placeholder
from slotwise.core.text import listing
from slotwise.grounding.english import article, plural
from slotwise.grounding.facts import Facts
from slotwise.grounding.lexicon import Lexicon, Lexicons

GO_ON = "I didn't catch that. What are you looking for?"
_MOST_SLOTS_NAMED = 4


def is_for_plain_words(facts: Facts) -> bool:
    """Whether the turn calls for something that only code knows, so the model is not asked."""
    return (
        facts.move.verb in ("off_topic", "book", "cancel")
        or facts.is_exhausted
        or bool(facts.unknown)
    )


def plain_template(facts: Facts, lexicons: Lexicons) -> str:
    lexicon, verb = facts.lexicon, facts.move.verb
    if verb == "off_topic":
        return f"Sorry, I can't help with that. {_abilities(facts, lexicons)}"
    if verb in ("book", "cancel"):
        refusal = "Sorry, I can't make or change bookings."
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
        label, value = (
            domain.slot_label(facts.move.argument),
            Placeholder("row", facts.move.argument),
        )
        said.append(f"{name or 'This one'} has the {verb} {label}: {value}.")
        asked = [slot for slot in asked if slot != facts.move.argument]
    elif not (asked or facts.unknown) or not facts.is_familiar:
        described = [
            s for s in domain.searchable if s in row.values and s not in (facts.name_slot, *asked)
        ]
        details = _pairs(lexicon, "row", described[:_MOST_SLOTS_NAMED])
        is_chosen = verb == "pick" or facts.name_slot in facts.state
        said.append(
            f"That is {name or 'this one'}{details}."
            if is_chosen
            else f"I suggest {name or 'this one'}{details}."
        )
    subject = f" of {name}" if name and len(names) != 1 else ""
    if asked:
        first, *rest = [(domain.slot_label(s), Placeholder("row", s)) for s in asked]
        clauses = [f"The {first[0]}{subject} is {first[1]}", *(f"the {a} is {b}" for a, b in rest)]
        said.append(f"{listing(clauses)}.")
    if facts.unknown:
        said.append(f"I don't have the {_labels(lexicon, facts.unknown, 'or')}{subject}.")
    return " ".join(said)


def _labels(lexicon: Lexicon, slots: Iterable[str], conjunction: str) -> str:
    labels = [lexicon.domain.slot_label(slot) for slot in slots]
    return listing(labels[:_MOST_SLOTS_NAMED], conjunction)


def _pairs(lexicon: Lexicon, source: str, slots: Iterable[str]) -> str:
    pairs = [f"{lexicon.domain.slot_label(slot)}: {Placeholder(source, slot)}" for slot in slots]
    return f" ({', '.join(pairs)})" if pairs else ""
