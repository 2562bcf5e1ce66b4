"""Rules about numbers: each is one that the message holds, with its own unit and bound."""

from dataclasses import replace

from slotwise.core import commands as c
from slotwise.core.roles import capacity_slot, price_slot
from slotwise.core.state import DONTCARE, Comparison, Operator, operands
from slotwise.core.values import magnitude, parse_number
from slotwise.english.bounds import ROUGHLY, bound_after_heading
from slotwise.english.parties import ALONE
from slotwise.english.spans import Amount, Clock, Days, Headcount
from slotwise.tables.lexicon import Lexicon
from slotwise.understanding.evidence import Evidence, has_business, is_aside, is_used
from slotwise.understanding.measures import (
    Measure,
    compared,
    fits,
    is_on_scale,
    is_ordered,
    measures,
    operands_of,
    slots_for,
)
from slotwise.understanding.reading import SlotSpan

_COUNTING_WORDS = {"both": 2, "pair": 2, "couple": 2, "one": 1, "single": 1}
_BOUNDING_WORDS = frozenset(
    ("more", "most", "over", "up", "down", "than", "after", "before", "by", "from", "to", "not")
)  # fmt: skip
_BEFORE_A_PRICE = frozenset((*ROUGHLY, "for"))
_JUST_BEYOND, _NAMED = 1.3, 0.45


def ground_amounts(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """Take a wish's number, unit and bound from the message, or drop the wish."""
    kept: list[c.Command | None] = []
    for one in commands:
        lexicon = evidence.lexicons.get(one.domain or "")
        if isinstance(one, c.Party | c.Quantity):
            count = _count(one, evidence)
            kept.append(None if count and _is_a_columns(count, evidence) else count)
        elif (
            isinstance(one, c.Set)
            and lexicon
            and _is_a_bound(one, lexicon)
            and not evidence.is_taught(one)
        ):
            kept.append(_bound(one, commands, lexicon, evidence))
        else:
            kept.append(one)
    return tuple(filter(None, kept))


def ask_when_unsure(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """A number by itself that suits two columns is asked about, and not guessed."""
    reading, lexicon = evidence.reading, evidence.lexicon
    if lexicon is None or len(reading.spans) != 1 or reading.spare_words or evidence.scene.system:
        return commands
    span, scene = reading.spans[0], evidence.scene
    if (
        not isinstance(span, Amount)
        or span.unit
        or span.dimension
        or scene.question
        or scene.booking
    ):
        return commands
    choices = tuple(
        c.Set(
            slot,
            compared(operands_of(span, slot, lexicon), span.op, slot, lexicon),
            domain=lexicon.name,
        )
        for slot in lexicon.domain.searchable
        if is_ordered(lexicon, slot)
        and fits(span, slot, lexicon, reading)
        and is_on_scale(span, slot, lexicon)
    )
    is_guess = len(choices) > 1 and all(isinstance(one, c.Set) for one in commands)
    return (
        (c.Unsure(choices, domain=lexicon.name, words=reading.said(span)),)
        if is_guess
        else commands
    )


def tell_of_unused(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """A bound that no column can take is said, and not dropped in silence."""
    reading, lexicon = evidence.reading, evidence.lexicon
    if lexicon is None or is_aside(commands) or c.has(commands, c.Ask, c.AskAbout, c.Give):
        return commands
    firm = tuple(one for one in commands if not isinstance(one, c.Wish))
    unused = [
        one
        for one in reading.all(Amount)
        if one.dimension and (one.op or not has_business(firm)) and not is_used(one, firm, reading)
    ]
    wishes = [
        w for w in c.of_kind(c.Wish, commands) if any(is_used(one, (w,), reading) for one in unused)
    ]
    told = (
        c.Unusable("price" if one.dimension == "money" else one.dimension, words=reading.said(one))
        for one in unused
    )
    return (*(one for one in commands if one not in wishes), *told)


def _is_a_columns(count: c.Command, evidence: Evidence) -> bool:
    """The two of "two baths", or of an answer about baths, counts no people and no rows."""
    reading, lexicon = evidence.reading, evidence.lexicons.get(count.domain or "")
    if lexicon is None or evidence.scene.booking == "open":
        return False
    amounts = [one for one in reading.all(Amount) if reading.said(one) == count.words]
    asked = evidence.asked(lexicon.name)
    slots = {slot for one in amounts for slot in slots_for(one, lexicon, reading, asked)}
    return bool(slots) and capacity_slot(lexicon.domain) not in slots


def _bound_after(span: Measure, evidence: Evidence) -> Operator | None:
    """One that a heading parts from its number: "32 GB of memory minimum"."""
    following = evidence.text[span.end : evidence.reading.clause_of(span).end]
    later = [one.start - span.end for one in measures(evidence.reading) if one.start >= span.end]
    return None if later and min(later) < len(following) else bound_after_heading(following)


def _is_a_bound(wish: c.Set, lexicon: Lexicon) -> bool:
    is_column = wish.slot in lexicon.domain.columns
    return is_column and wish.value != DONTCARE and is_ordered(lexicon, wish.slot)


def _bound(wish: c.Set, commands: c.Commands, lexicon: Lexicon, evidence: Evidence) -> c.Set | None:
    reading, slot, texts = evidence.reading, wish.slot, operands(wish.value)
    kind, op = (
        lexicon.domain.slots[slot],
        wish.value.op if isinstance(wish.value, Comparison) else None,
    )
    found = [
        [one for one in measures(reading) if _holds(one, text, slot, lexicon, evidence)]
        for text in texts
    ]
    if not all(found):
        is_said = all(
            reading.find(text)
            or evidence.is_offered(text, commands)
            or evidence.is_pointed_to(text, lexicon.name)
            for text in texts
        )
        is_read = all(magnitude(kind, text) is not None for text in texts)
        is_free = kind.type == "price" and texts == ("0",) and "free" in reading.keys
        return wish if (is_said and is_read and not any(found)) or is_free else None
    spans = [max(some, key=lambda one: _suits(one, slot, lexicon, evidence)) for some in found]
    span, said = spans[0], ", ".join(dict.fromkeys(map(reading.said, spans)))
    pointed = slots_for(span, lexicon, reading, [])
    is_bare = isinstance(span, Amount) and not (span.unit or span.dimension)
    if is_bare and not pointed and _is_out_of_place(span, slot, lexicon, evidence):
        price = price_slot(lexicon.domain)
        if not (price and reading.keys & _BEFORE_A_PRICE and is_on_scale(span, price, lexicon)):
            return None
        slot = price
    is_astray = is_bare and pointed and slot not in pointed and not is_on_scale(span, slot, lexicon)
    if is_astray or not all(fits(one, slot, lexicon, reading) for one in spans):
        if is_bare and (price := price_slot(lexicon.domain)) in pointed:
            pointed = [price or ""]  # "under 12k" is money, unless the words say otherwise
        if len(pointed) != 1 or len(set(spans)) > 1:
            return None
        slot, op = pointed[0], None
    if len(set(spans)) > 1:
        texts = tuple(operands_of(one, slot, lexicon)[0] for one in spans)
        return replace(wish, value=compared(texts, op, slot, lexicon), words=said)
    read = operands_of(span, slot, lexicon)
    if not read:
        return None
    # The model's own spelling of a time is the one that its dialogues' labels have.
    is_kept = (
        isinstance(span, Clock)
        and len(read) == 1
        and magnitude(kind, texts[0]) == magnitude(kind, read[0])
    )
    # A bound that the reader missed must rest on some word: "16 GB" alone is not "at most".
    op = op if reading.spare_words or reading.keys & _BOUNDING_WORDS else None
    op = span.op or _bound_after(span, evidence) or op
    value = compared(texts[:1] if is_kept else read, op, slot, lexicon)
    return replace(wish, slot=slot, value=value, words=said)


def _is_out_of_place(span: Measure, slot: str, lexicon: Lexicon, evidence: Evidence) -> bool:
    """The 8 of "he's 8" is no rating: nothing speaks of one, and no row has one so high."""
    domain = lexicon.domain
    is_due = evidence.names(lexicon.name, slot) or slot in evidence.asked(lexicon.name)
    is_open_ended = slot in (price_slot(domain), capacity_slot(domain))
    if is_due or is_open_ended or evidence.scene.system or domain.slots[slot].type != "number":
        return False
    return not (
        is_on_scale(span, slot, lexicon, _JUST_BEYOND)
        or evidence.rewords(lexicon.name, slot, _NAMED)
    )


def _holds(span: Measure, text: str, slot: str, lexicon: Lexicon, evidence: Evidence) -> bool:
    """Whether `text` is what `span` says, in its words or by its value."""
    place, kind = evidence.reading.find(text), lexicon.domain.slots[slot]
    if place and span.overlaps(place.start, place.end):
        return True
    if isinstance(span, Days):
        return False
    said = span.numbers if isinstance(span, Amount) else ()
    sizes = {*said, *(magnitude(kind, one) for one in operands_of(span, slot, lexicon))}
    return magnitude(kind, text) in sizes - {None}


def _suits(span: Measure, slot: str, lexicon: Lexicon, evidence: Evidence) -> tuple[bool, bool]:
    """Of equal numbers, as in "2 beds and 2 baths", the one that is for `slot`."""
    named = evidence.reading.at(SlotSpan, span.start, span.end)
    return fits(span, slot, lexicon, evidence.reading), any(one.slot == slot for one in named)


def _count(command: c.Party | c.Quantity, evidence: Evidence) -> c.Command | None:
    reading = evidence.reading
    count = command.size if isinstance(command, c.Party) else command.count
    heads = [one for one in reading.all(Headcount) if one.op != "not"]
    plain = [one for one in reading.all(Amount) if not one.dimension and count in one.numbers]
    spans = [*(one for one in heads if one.size == count), *plain]
    if isinstance(command, c.Party) and ((heads[:1] and not spans) or spans[:1] == heads[:1] != []):
        return replace(
            command, size=heads[0].size + (heads[0].op == "over"), words=reading.said(heads[0])
        )
    is_bare = len(reading.keys) == 1 and not evidence.scene.booking
    if isinstance(command, c.Quantity) and is_bare and not evidence.scene.question:
        return None  # nobody has asked how many
    if spans:
        return replace(command, words=reading.said(spans[0])) if count else None
    is_worded = any(count == _COUNTING_WORDS.get(word, parse_number(word)) for word in reading.keys)
    is_alone = isinstance(command, c.Party) and count == 1 and reading.keys & ALONE
    return command if count and not measures(reading) and (is_worded or is_alone) else None
