"""Finding every value in a logged reply, of any domain, whether or not the query bears it out."""

import re
from collections.abc import Iterable, Iterator, Sequence

from slotwise.core.dialogue import REFERENCE_SLOT, Span
from slotwise.core.state import DONTCARE, operands
from slotwise.core.text import key, locate, words
from slotwise.core.values import value_key
from slotwise.dialogue.facts import Facts
from slotwise.english.words import COMMON_WORDS
from slotwise.labelling.gazetteer import Entry, gazetteer_for
from slotwise.labelling.quantities import quantities
from slotwise.tables.lexicon import Lexicon, Mention

_CODE = re.compile(r"\b(?:(?=\w*\d)(?=\w*[^\W\d])\w{7,10}|[A-Z]{8})\b")
_COURTESY = re.compile(
    r"(?i)\b(?:thanks?(?: you)?(?: \w+){0,2} for|enjoy your|feel|contacting|using)\b[^.,!?]*$"
)
_POINTING = re.compile(
    r"(?i)\b(?:that|this|your|which|what|another|specific|particular|(?:type|kind) of) $"
)


def spot_values(text: str, facts: Facts, spans: Sequence[Span] = ()) -> list[Mention]:
    """In order, and without overlaps. A mention's slot may be another domain's."""
    lexicon = facts.lexicon
    assert lexicon is not None
    worded = [
        *_stated(text, facts, lexicon),
        *_listed(text, facts, lexicon),
        *_patterned(text, lexicon),
        *_loose_names(text, lexicon),
    ]
    by_priority = [
        *(_mention(text, span.slot, span.start, span.end, lexicon) for span in spans),
        *sorted(worded, key=lambda one: one.start - one.end),
        *_quantities(text, facts, lexicon),
        *_references(text, lexicon),
    ]
    return _joined(text, without_overlaps(by_priority), lexicon)


def without_overlaps(by_priority: Iterable[Mention]) -> list[Mention]:
    kept: list[Mention] = []
    for mention in by_priority:
        if not any(other.start < mention.end and mention.start < other.end for other in kept):
            kept.append(mention)
    return sorted(kept, key=lambda mention: mention.start)


def _mention(text: str, slot: str, start: int, end: int, lexicon: Lexicon) -> Mention:
    said = text[start:end]
    kind = lexicon.domain.slots.get(slot)
    # "The centre of town" is the centre.
    spellings = [said, *(said.split() if kind and kind.type == "category" else ())]
    known = next(filter(None, (lexicon.known(slot, one) for one in spellings if kind)), said)
    return Mention(slot, known, start, end)


def _patterned(text: str, lexicon: Lexicon) -> Iterator[Mention]:
    patterns = dict.fromkeys(
        (name, slot.pattern)
        for one in lexicon.own_first
        for name, slot in one.domain.slots.items()
        if slot.pattern
    )
    for name, pattern in patterns:
        for found in re.finditer(rf"(?i)(?<!\w)(?:{pattern})(?!\w)", text):
            yield _mention(text, name, *found.span(), lexicon)


def _stated(text: str, facts: Facts, lexicon: Lexicon) -> Iterator[Mention]:
    """Free text in the state, which no table need have."""
    for name, value in facts.state.items():
        if lexicon.domain.slots[name].type == "text" and value != DONTCARE:
            for one in operands(value):
                if key(one) not in COMMON_WORDS and (place := locate(one, text)):
                    yield Mention(name, one, *place)


def _listed(text: str, facts: Facts, lexicon: Lexicon) -> Iterator[Mention]:
    places = [n for n, slot in lexicon.domain.booking_slots.items() if slot.type == "text"]
    for start, end, entries in gazetteer_for(lexicon).phrases(text):
        before = text[:start]
        entries = [one for one in entries if _is_meant(one, before, lexicon)]
        entries = [one for one in entries if one.domain == lexicon.name] or entries
        if not entries:
            continue
        if places and lexicon.table is None and entries[0].is_name:
            # Where a booking is not of a row, a row's name is one of its details.
            slots = places
        else:
            slots = [one.slot for one in entries]
        slot = _likeliest(slots, entries[0].value, before, facts, lexicon)
        entry = next((one for one in entries if one.slot == slot), entries[0])
        yield Mention(slot, entry.value, start, end - len(entry.ending))


def _is_meant(entry: Entry, before: str, lexicon: Lexicon) -> bool:
    """Names and addresses always are. A category's values are everyday words too."""
    owner = lexicon.siblings[entry.domain]
    slot = owner.domain.slots[entry.slot]
    if slot.type == "text":
        return True
    if _COURTESY.search(before):
        return False
    if owner is not lexicon:
        return bool(entry.ending) and not owner.domain_pattern.fullmatch(entry.value)
    # In "that museum" and "a 4 star hotel", the word stands for a row and tells nothing of it.
    if lexicon.domain_pattern.fullmatch(entry.value):
        last = " ".join(re.split("[ -]", before.strip())[-1:])
        return not (_POINTING.search(before) or last.lower() == "the" or lexicon.slots_named(last))
    return not _POINTING.search(before)


def _loose_names(text: str, lexicon: Lexicon) -> Iterator[Mention]:
    """Names that are misspelt or cut short, but not "any restaurant" for "Ask Restaurant"."""
    for one in lexicon.mentions(text):
        first = words(text[one.start : one.end])[0].key
        is_slip = first in COMMON_WORDS and not key(one.value).startswith(first)
        if one.slot == lexicon.domain.name_slot and not is_slip:
            yield one


def _quantities(text: str, facts: Facts, lexicon: Lexicon) -> Iterator[Mention]:
    for start, end, slots in quantities(text, facts, lexicon):
        said = text[start:end]
        yield Mention(_likeliest(slots, said, text[:start], facts, lexicon), said, start, end)


def _references(text: str, lexicon: Lexicon) -> Iterator[Mention]:
    if any(domain.booking_slots for domain in lexicon.schema.domains.values()):
        yield from (Mention(REFERENCE_SLOT, code[0], *code.span()) for code in _CODE.finditer(text))


def _likeliest(
    slots: Sequence[str], value: str, before: str, facts: Facts, lexicon: Lexicon
) -> str:
    """Of several slots, the one that has this value, or else the one last named `before` it."""
    if len(set(slots)) == 1 or not set(slots) <= lexicon.domain.slots.keys():
        return slots[0]

    def fit(name: str) -> tuple[bool, int]:
        slot = lexicon.domain.slots[name]
        held = [*operands(facts.state.get(name, "")), *(r.values.get(name, "") for r in facts.rows)]
        named = [found.end() for found in lexicon.slot_patterns[name].finditer(before)]
        is_held = value_key(slot, value) in [value_key(slot, one) for one in held]
        return is_held, max(named, default=-1)

    return max(slots, key=fit)


def _joined(text: str, mentions: Iterable[Mention], lexicon: Lexicon) -> list[Mention]:
    """Facts of one slot side by side, such as the lines of an address, are one value."""
    joined: list[Mention] = []
    for one in mentions:
        last, kind = joined[-1] if joined else None, lexicon.domain.slots.get(one.slot)
        is_fact = kind and kind.use == "fact" and one.slot != lexicon.domain.name_slot
        is_line = is_fact and kind and kind.type == "text" and " " in one.value
        if (
            last
            and last.slot == one.slot
            and is_line
            and not text[last.end : one.start].strip(" ,")
        ):
            joined[-1] = last._replace(end=one.end)
        else:
            joined.append(one)
    return joined
