"""Proposing states for unlabelled turns by matching the ontology, as OPAL's second phase does.

OPAL keeps every value that either side says. A state holds only what the user wants, so the
words around a value are read too.
"""

from datetime import date

from slotwise.core.dialogue import Dialogue, Turn
from slotwise.core.scene import Scene
from slotwise.core.state import State, Value, apply, difference
from slotwise.dialogue.context import Context
from slotwise.english.assent import opening
from slotwise.english.words import derived_from
from slotwise.tables.lexicon import Lexicon, Lexicons
from slotwise.understanding.asked import questions_of
from slotwise.understanding.evidence import Evidence
from slotwise.understanding.measures import measures, slots_for
from slotwise.understanding.reading import DomainSpan, Reading, SlotSpan, ValueSpan, read
from slotwise.understanding.spelt_out import spelt_out

LOGGED_DAY = date(2030, 3, 6)
"""Logs do not say when they were written, and a label must not depend on when it is read."""
_SUGGESTING = frozenset(("instead", "about", "try"))


def has_own_state(turn: Turn) -> bool:
    """Whether the turn's state was given, and not proposed."""
    return turn.state is not None and "state" not in turn.automatic


def propose_states(dialogue: Dialogue, lexicons: Lexicons) -> Dialogue:
    """`dialogue` with a state at every turn. Given states are kept, and built on."""
    state: State = {}
    domain = next(iter(lexicons)) if len(lexicons) == 1 else None
    system = ""
    turns = []
    for turn in dialogue.turns:
        reading = _with_derived_words(read(turn.user, lexicons, LOGGED_DAY, domain), lexicons)
        domains = _domains(reading, domain, lexicons)
        domain = turn.domain or next(reversed(domains), domain)
        if has_own_state(turn):
            domain = turn.domain or next(reversed(difference(state, turn.state or {})), domain)
            state = turn.state or {}
        else:
            for name in filter(None, dict.fromkeys([*domains, domain])):
                change = propose_change(
                    reading, system if name == domain else "", state, lexicons[name]
                )
                state = apply(state, {name: change})
            automatic = tuple(dict.fromkeys(("state", *turn.automatic)))
            turn = turn.model_copy(update={"state": state, "automatic": automatic})
        turns.append(turn)
        system = turn.system or ""
    return dialogue.model_copy(update={"turns": tuple(turns)})


def propose_change(
    reading: Reading, system: str, state: State, lexicon: Lexicon
) -> dict[str, Value]:
    """The values that a message, in answer to `system`, gives to the slots of one domain."""
    context = Context(state, lexicon.name, scene=Scene(system=system))
    wishes = spelt_out(Evidence(reading, context, lexicon.siblings, lexicon.name), lexicon)
    change = {slot: one.value for slot, one in wishes.items() if slot in lexicon.domain.tracked}
    return change or (_suggested(system, lexicon) if opening(reading.text) == "yes" else {})


def _with_derived_words(reading: Reading, lexicons: Lexicons) -> Reading:
    """Here no model is at hand to read "northern" or "geologist" as a value."""
    found = [
        ValueSpan(name, slot, value, False, start=word.start, end=word.end)
        for word in reading.spare_words
        for form in derived_from(word.key)
        for name, lexicon in lexicons.items()
        for slot, kind in lexicon.domain.searchable.items()
        if kind.type == "category" and (value := lexicon.known(slot, form))
    ]
    spans = sorted([*reading.spans, *found], key=lambda one: one.start)
    return Reading(reading.text, reading.today, tuple(spans))


def _domains(reading: Reading, current: str | None, lexicons: Lexicons) -> list[str]:
    """Those that are named, or else the one that the message's values or slots fit best."""
    if named := [one.domain for one in reading.all(DomainSpan)]:
        return named
    fitting = [one.domain for one in reading.all(ValueSpan)]
    if current is None and not fitting:
        fitting = [one.domain for one in reading.all(SlotSpan)] + [
            name
            for name, lexicon in lexicons.items()
            if any(slots_for(one, lexicon, reading, []) for one in measures(reading))
        ]
        fitting = fitting if len(set(fitting)) == 1 else []
    return sorted(fitting, key=lambda name: (fitting.count(name), name == current))[-1:]


def _suggested(system: str, lexicon: Lexicon) -> dict[str, Value]:
    """What a yes to "How about thai instead?" accepts."""
    question = questions_of(system)
    found = lexicon.mentions(question) if Reading(question).keys & _SUGGESTING else []
    is_one_value = len(found) == 1 and found[0].slot in lexicon.domain.tracked
    return {found[0].slot: found[0].value} if is_one_value else {}
