"""The wishes that a message spells out in a table's own words.

They label dialogues that have no states, as OPAL's ontology matching does, and stand behind a
model that has missed one.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from slotwise.core.commands import Set
from slotwise.core.roles import price_slot
from slotwise.core.state import DONTCARE, Comparison, Value, operands, with_operands
from slotwise.core.text import words
from slotwise.core.values import magnitude
from slotwise.english.assent import opening
from slotwise.english.cues import asks_about, is_fallback
from slotwise.english.indifference import has_no_preference, indifference, is_dismissed
from slotwise.english.spans import Clock, Days, Span
from slotwise.tables.lexicon import Lexicon
from slotwise.understanding.asked import place_slot, questions_of
from slotwise.understanding.ends import slots_in_direction, times_meant
from slotwise.understanding.evidence import Evidence
from slotwise.understanding.measures import compared, measures, operands_of, slots_for
from slotwise.understanding.reading import DomainSpan, Reading, SlotSpan, ValueSpan

_LOWER_BOUNDS, _UPPER_BOUNDS = ("at_least", "over"), ("at_most", "under")
_NEEDING = frozenset(("need", "needing", "needed", "require", "necessary", "important"))


def spelt_out(evidence: Evidence, lexicon: Lexicon) -> dict[str, Set]:
    """Slot → the wish for it."""
    found = [
        *_values(evidence, lexicon),
        *_amounts(evidence, lexicon),
        *_features(evidence, lexicon),
        *_free_of_charge(evidence, lexicon),
    ]
    wishes: dict[str, Set] = {}
    for wish in found:
        earlier = wishes.get(wish.slot)
        wishes[wish.slot] = joined(earlier, wish, lexicon) if earlier else wish
    for slot in waived(evidence, lexicon):
        if slot not in wishes or lexicon.domain.slots[slot].type == "yesno":
            wishes[slot] = Set(slot, DONTCARE)
    answered = [s for s in evidence.asked(lexicon.name) if lexicon.domain.slots[s].type == "yesno"]
    if len(answered) == 1 and (answer := opening(evidence.text)):
        # Whoever does not need a thing will still take a row that has it.
        is_unneeded = answer == "no" and _NEEDING & Reading(evidence.scene.system).keys
        wishes.setdefault(answered[0], Set(answered[0], DONTCARE if is_unneeded else answer))
    return {slot: replace(wish, domain=lexicon.name) for slot, wish in wishes.items()}


def joined(first: Set, second: Set, lexicon: Lexicon) -> Set:
    """Two wishes for one slot in one message: "over 20 but under 40" is one range."""
    kind, said = lexicon.domain.slots[first.slot], f"{first.words}, {second.words}"
    ops = [kind.comparison if isinstance(x.value, str) else x.value.op for x in (first, second)]
    both = tuple(dict.fromkeys((*operands(first.value), *operands(second.value))))
    if ops[0] in _LOWER_BOUNDS and ops[1] in _UPPER_BOUNDS and len(both) == 2:
        return replace(second, value=Comparison(op="between", value=both), words=said)
    if ops[0] in _UPPER_BOUNDS and ops[1] in _LOWER_BOUNDS and len(both) == 2:
        return replace(second, value=Comparison(op="between", value=both[::-1]), words=said)
    if ops == ["not", "not"]:
        return replace(second, value=Comparison(op="not", value=both), words=said)
    if kind.type == "list" and {*ops} <= {"equals", "all_of"} and DONTCARE not in both and both[1:]:
        return replace(second, value=Comparison(op="all_of", value=both), words=said)
    is_named_by_first = ops[1] == "not" and not set(operands(first.value)) & {
        *operands(second.value)
    }
    return replace(first if is_named_by_first else second, words=said)


def excluding(old: Value | None, refused: tuple[str, ...]) -> Value:
    """What is left of an earlier wish, or else a wish for anything but these."""
    if isinstance(old, Comparison) and old.op == "not":
        return Comparison(op="not", value=tuple(dict.fromkeys((*old.value, *refused))))
    left = tuple(one for one in operands(old or DONTCARE) if one not in (*refused, DONTCARE))
    if not left:
        return Comparison(op="not", value=refused)
    return with_operands(old or "", left) if left[1:] else left[0]


def is_for(domain: str, span: Span, reading: Reading) -> bool:
    """False where another domain's noun is nearer in the clause: "a tour in the north"."""
    clause = reading.clause_of(span)
    nouns = reading.at(DomainSpan, clause.start, clause.end)
    nearest = min(nouns, key=lambda one: abs(one.start - span.start), default=None)
    if nearest is None or nearest.domain == domain:
        return True
    rivals = (one for one in reading.spans if (one.start, one.end) == (span.start, span.end))
    return all(getattr(one, "domain", nearest.domain) != nearest.domain for one in rivals)


def is_asked_about(span: Span, reading: Reading) -> bool:
    """As in "is it cheap?" and "how expensive is it?"."""
    before = words(reading.text[: span.start])[-1:]
    return asks_about(reading.text, span.start) or any(one.key == "how" for one in before)


def _values(evidence: Evidence, lexicon: Lexicon) -> Iterator[Set]:
    reading, text, old = evidence.reading, evidence.text, evidence.wishes(lexicon.name)
    own = [one for one in reading.all(ValueSpan) if one.domain == lexicon.name]
    placed = [_slot_meant(list(same), evidence) for _, same in groupby(own, lambda one: one.start)]
    wanted = [
        one
        for one in placed
        if is_for(lexicon.name, one, reading)
        if not (is_asked_about(one, reading) or is_fallback(text, one.start))
    ]
    for (slot, stance), group in groupby(wanted, lambda one: (one.slot, evidence.polarity(one))):
        run = list(group)
        values = tuple(dict.fromkeys(one.value for one in run))
        said = text[run[0].start : run[-1].end]
        if stance == "wanted":
            is_either = bool(Reading(said).keys & {"or", "either"}) or "/" in said
            is_all = lexicon.domain.slots[slot].type == "list" and not is_either
            kept = values if is_either or is_all else values[-1:]
            either = Comparison(op="all_of" if is_all else "any_of", value=kept)
            yield Set(slot, either if kept[1:] else kept[0], words=said)
        elif stance == "refused" and not reading.only_supposes(run[0]):
            # "If there is no thai place" and "Nothing cheap at all?" refuse nothing.
            yield Set(slot, excluding(old.get(slot), values), words=said)


def _slot_meant(spans: list[ValueSpan], evidence: Evidence) -> ValueSpan:
    """Of the slots that share a value, the one that the words before tell, or the one asked."""
    first = spans[0]
    if len(spans) == 1:
        return first
    before = evidence.reading.at(SlotSpan, first.start - 15, first.start)
    lexicon, rivals = evidence.lexicons[first.domain], [one.slot for one in spans]
    ranked = [
        *slots_in_direction(first, rivals, lexicon, evidence.reading),
        *(one.slot for one in reversed(before)),
        *evidence.asked(first.domain),
    ]
    return next((one for slot in ranked for one in spans if one.slot == slot), first)


def _amounts(evidence: Evidence, lexicon: Lexicon) -> Iterator[Set]:
    reading = evidence.reading
    for span in measures(reading):
        slots = slots_for(span, lexicon, reading, evidence.asked(lexicon.name))
        if isinstance(span, Clock) and slots:
            slots = times_meant(span, lexicon, reading) or slots
        is_wish = is_for(lexicon.name, span, reading) and not asks_about(reading.text, span.start)
        if len(slots) == 1 and is_wish and not (isinstance(span, Days) and span.doubt):
            value = compared(operands_of(span, slots[0], lexicon), span.op, slots[0], lexicon)
            yield Set(slots[0], value, words=reading.said(span))


def _features(evidence: Evidence, lexicon: Lexicon) -> Iterator[Set]:
    """A yes/no slot is wished for by its name alone."""
    answers = {"wanted": "yes", "refused": "no", "unneeded": DONTCARE}
    for slot, kind in lexicon.domain.searchable.items():
        for span in evidence.names(lexicon.name, slot) if kind.type == "yesno" else ():
            if not asks_about(evidence.text, span.start):
                yield Set(slot, answers[evidence.polarity(span)], words=evidence.reading.said(span))


def _free_of_charge(evidence: Evidence, lexicon: Lexicon) -> Iterator[Set]:
    """Only where some row is, and where "free" cannot be about the calendar."""
    domain, reading = lexicon.domain, evidence.reading
    price = price_slot(domain)
    if price not in domain.searchable or price is None or domain.booking_slots:
        return
    for word in (one for one in reading.spare_words if one.key == "free"):
        sizes = (magnitude(domain.slots[price], one) for one in lexicon.extremes(price))
        if 0 in sizes and not asks_about(reading.text, word.start):
            yield Set(price, "0", words=word.key)


def waived(evidence: Evidence, lexicon: Lexicon) -> list[str]:
    """The slots for which the message accepts anything."""
    text, searched = evidence.text, lexicon.domain.searchable
    named = [
        slot
        for slot in searched
        if any(is_dismissed(text, one.start, one.end) for one in evidence.names(lexicon.name, slot))
    ]
    # "Is there anywhere cheap?" asks for a place, and "cheap, anywhere" waives one.
    is_sought = evidence.reading.keys & {"else", "that", "with", "there"}
    anywhere = evidence.reading.find("anywhere")
    if anywhere and evidence.reading.at(DomainSpan, 0, anywhere.start):
        is_sought -= {"that", "with"}  # "a cafe anywhere that has wifi" has its own noun
    if anywhere and not is_sought:
        named += place_slot(lexicon)
    is_free = indifference(text) or has_no_preference(text, questions_of(evidence.scene.system))
    if named or not is_free:
        return named
    is_a_no = not indifference(text)  # which answers a yes/no slot
    asked = [slot for slot in evidence.asked(lexicon.name) if slot in searched]
    return [slot for slot in asked if not (is_a_no and searched[slot].type == "yesno")]
