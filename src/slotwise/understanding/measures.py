"""Amounts, times and days as values of ordered columns. A number keeps its unit."""

from slotwise.core.roles import capacity_slot, price_slot
from slotwise.core.state import Comparison, Operator, Value
from slotwise.core.text import words
from slotwise.core.values import magnitude, number_text
from slotwise.english.spans import Amount, Clock, Days, Duration, Headcount, Span
from slotwise.english.thesaurus import is_a_heading
from slotwise.english.units import convert, measure
from slotwise.english.words import singular
from slotwise.tables.lexicon import Lexicon
from slotwise.understanding.reading import Reading, SlotSpan

Measure = Amount | Headcount | Duration | Clock | Days
_WORDS_BEFORE = 5
_HOURS_A_DAY = 24
_FAR_OFF_SCALE = 10


def measures(reading: Reading) -> list[Measure]:
    return [one for one in reading.spans if isinstance(one, Measure)]


def is_ordered(lexicon: Lexicon, slot: str) -> bool:
    if lexicon.table is None or slot not in lexicon.domain.columns:
        return lexicon.domain.slots[slot].is_ordered
    is_measured = lexicon.table.is_ordered(slot) and measure(lexicon.table.measure(slot))
    return lexicon.domain.slots[slot].is_ordered or bool(is_measured)


def unit_of(lexicon: Lexicon, slot: str) -> tuple[str, str] | None:
    """A column's unit and dimension, from its cells or its heading."""
    told = lexicon.table.measure(slot) if lexicon.table is not None else ""
    heading = words(lexicon.domain.slot_label(slot))
    return measure(told) or (measure(heading[-1].key) if heading else None)


def fits(span: Measure, slot: str, lexicon: Lexicon, reading: Reading) -> bool:
    """Whether `span` is of the kind that `slot` measures."""
    kind = lexicon.domain.slots[slot].type
    if isinstance(span, Clock | Days):
        return kind == ("time" if isinstance(span, Clock) else "date")
    if kind in ("time", "date"):
        return kind == "time" and isinstance(span, Amount) and not (span.unit or span.dimension)
    own = (one for one in reading.all(SlotSpan) if one.domain == lexicon.name)
    inside = {one.slot for one in own if one.overlaps(span.start, span.end)}
    if isinstance(span, Headcount):
        return slot == capacity_slot(lexicon.domain) or slot in inside
    if isinstance(span, Amount) and span.dimension == "money":
        return kind == "price" or (
            price_slot(lexicon.domain) is None and not unit_of(lexicon, slot)
        )
    if kind == "price":
        return isinstance(span, Amount) and not span.dimension and (not span.unit or slot in inside)
    if isinstance(span, Duration) and _is_far_off_scale(span, slot, lexicon, reading):
        return False
    if measure(span.unit) and (unit := unit_of(lexicon, slot)):
        is_convertible = convert(1, span.unit, unit[0]) is not None
        return is_convertible and not _measures_another_thing(span, slot, lexicon, reading)
    if isinstance(span, Duration) or span.dimension:
        return slot in inside or slot != capacity_slot(lexicon.domain)
    counted = {one for one in inside if one in lexicon.domain.columns and is_ordered(lexicon, one)}
    return slot in counted or not counted


def _is_far_off_scale(span: Measure, slot: str, lexicon: Lexicon, reading: Reading) -> bool:
    """Whoever plays "all day" asks for no warranty of one day, unless they name the warranty."""
    is_named = any((x.domain, x.slot) == (lexicon.name, slot) for x in reading.all(SlotSpan))
    if is_named or lexicon.table is None or slot not in lexicon.domain.columns:
        return False
    return not is_on_scale(span, slot, lexicon, _FAR_OFF_SCALE)


def _measures_another_thing(span: Measure, slot: str, lexicon: Lexicon, reading: Reading) -> bool:
    """The terabyte of "1 TB of storage" is no amount of RAM, though only that column has bytes."""
    after = [word for word in words(reading.text[span.end :])[:2] if word.key != "of"][:1]
    if not after or not is_a_heading(after[0].key):
        return False
    named = reading.at(SlotSpan, span.end + after[0].start, span.end + after[0].end)
    own = (x.key for text in lexicon.domain.slot_wordings(slot) for x in words(text))
    return after[0].key not in own and all(one.slot != slot for one in named)


def operands_of(span: Measure, slot: str, lexicon: Lexicon) -> tuple[str, ...]:
    """In the column's own unit."""
    match span:
        case Clock(times, until):
            return tuple(f"{one:%H:%M}" for one in (*times[:1], until) if one)
        case Days(first, last):
            return tuple(day.isoformat() for day in (first, last) if day)
        case Headcount(size):
            return (str(size),)
    numbers = span.numbers if isinstance(span, Amount) else (span.count,)
    unit = unit_of(lexicon, slot)
    converted = (convert(one, span.unit, unit[0]) if unit else None for one in numbers)
    pairs = zip(numbers, converted, strict=True)
    return tuple(number_text(said if kept is None else round(kept, 3)) for said, kept in pairs)


def compared(texts: tuple[str, ...], op: Operator | None, slot: str, lexicon: Lexicon) -> Value:
    """A plain value where the comparison is the slot's own."""
    if len(texts) > 1:
        is_listed = op in ("any_of", "not") or len(texts) > 2
        return Comparison(op=(op or "any_of") if is_listed else "between", value=texts)
    if op in (None, "between", "any_of", "all_of", lexicon.domain.slots[slot].comparison):
        return texts[0]
    return Comparison(op=op or "not", value=texts)


def slots_for(span: Measure, lexicon: Lexicon, reading: Reading, asked: list[str]) -> list[str]:
    """The columns that the words around `span` point to. A number alone points to none."""
    domain = lexicon.domain
    ordered = [slot for slot in domain.columns if is_ordered(lexicon, slot)]
    slots = [slot for slot in ordered if fits(span, slot, lexicon, reading)]
    named = [s for s in reading.all(SlotSpan) if s.domain == lexicon.name and s.slot in slots]
    clause = reading.clause_of(span)
    start = max([clause.start, *(one.end for one in measures(reading) if one.end <= span.start)])
    before = [
        one.slot
        for one in named
        if start <= one.start < span.start
        if len(words(reading.text[one.end : span.start])) < _WORDS_BEFORE
    ]
    noun = span.unit if isinstance(span, Amount) and not span.dimension else ""
    counted = [s for s in slots if noun in (singular(w.key) for w in words(domain.slot_label(s)))]
    ways = [[one.slot for one in named if one.overlaps(span.start, span.end)], counted]
    if not noun:
        searched = [slot for slot in slots if slot in domain.searchable]
        is_bare = isinstance(span, Amount) and not span.dimension
        if isinstance(span, Amount) and max(span.numbers) > _HOURS_A_DAY:
            searched = [slot for slot in searched if domain.slots[slot].type != "time"]
        ways += [
            before[-1:],
            [slot for slot in slots if slot in asked],
            [] if is_bare else _of_its_kind(span, slots, lexicon),
            [s for s in searched if is_bare and span.op and is_on_scale(span, s, lexicon)],
            [s for s in searched if is_bare and span.op and s == price_slot(domain)],
        ]
    return next(filter(None, ways), [])


def is_on_scale(span: Measure, slot: str, lexicon: Lexicon, factor: float = 2) -> bool:
    """Whether the amounts lie within `factor` of the column's values."""
    kind = lexicon.domain.slots[slot]
    sizes = [size for text in lexicon.extremes(slot) if (size := magnitude(kind, text)) is not None]
    wanted = [magnitude(kind, text) or 0 for text in operands_of(span, slot, lexicon)]
    return bool(sizes) and all(
        min(sizes) / factor <= size <= max(sizes) * factor for size in wanted
    )


def _of_its_kind(span: Span, slots: list[str], lexicon: Lexicon) -> list[str]:
    domain = lexicon.domain
    if isinstance(span, Clock | Days | Headcount):
        return [slot for slot in slots if slot in domain.searchable]
    if isinstance(span, Amount) and span.dimension == "money":
        return [slot for slot in slots if slot == price_slot(domain)]
    dimension = span.dimension if isinstance(span, Amount) else "duration"
    return [s for s in slots if unit_of(lexicon, s) or dimension in domain.slot_label(s)]
