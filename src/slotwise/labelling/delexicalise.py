"""From a reply as someone wrote it to a template, with the tables and the state alone."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from rapidfuzz import fuzz

from slotwise.core.dialogue import Span
from slotwise.core.move import MOST_ROWS
from slotwise.core.state import DONTCARE, operands
from slotwise.core.template import COUNT, Placeholder
from slotwise.core.text import key, locate, words
from slotwise.core.values import NUMBER_WORDS, magnitude, parse_number, value_key
from slotwise.dialogue.facts import Facts
from slotwise.labelling.attribution import attribute
from slotwise.labelling.spotting import spot_values, without_overlaps
from slotwise.replying.next_context import rows_named
from slotwise.tables.lexicon import Lexicon, Mention, widen
from slotwise.tables.table import Row

_SHORTEST_LOOSE_VALUE = 10
_LEAST_SIMILARITY = 88
_QUANTITY = re.compile(r"(?i)(?<![\w.:-])\d+(?:[,.:-]\d+)*(?: ?[ap]m)?(?!\w)")
_COUNT = re.compile(rf"(?i)\b(?:\d+|{'|'.join(NUMBER_WORDS[2:])})\b")

Edit = tuple[int, int, str]


def delexicalise(text: str, facts: Facts, spans: Sequence[Span] = ()) -> tuple[str, Facts]:
    """The template of `text`, and the facts with the rows that the reply chose put first.

    A value that is neither in the state nor in a row under discussion stays as it was written,
    so the check refuses the template and it is not trained on. A schema that says
    `delexicalise: every_value` has a placeholder for those too.
    """
    lexicon = facts.lexicon
    if lexicon is None:
        return " ".join(text.split()), facts
    if lexicon.schema.delexicalise == "every_value":
        return _with_every_value(text, facts, lexicon, spans)
    labelled = [
        Mention(span.slot, lexicon.known(span.slot, said) or said, span.start, span.end)
        for span in spans
        if span.slot in lexicon.domain.slots and (said := text[span.start : span.end])
    ]
    mentions = without_overlaps([*labelled, *lexicon.mentions(text)])
    named = rows_named(mentions, lexicon, facts)
    facts = replace(facts, rows=tuple(dict.fromkeys([*named, *facts.rows]))[:MOST_ROWS])
    discussed = facts.rows[: len(named) or 1]
    # A misspelt address is longer than the area that was found inside it, and must win.
    loose = sorted(
        [*mentions, *_loose_mentions(text, discussed, facts)], key=lambda m: m.start - m.end
    )
    mentions = without_overlaps([*labelled, *loose])

    edits: list[Edit] = []
    subject = None
    for mention in mentions:
        placeholder = _source_of(mention, text, subject, discussed, facts)
        if placeholder is None:
            continue
        if placeholder.source == "row" and mention.slot == facts.name_slot:
            subject = placeholder.row
        edits.append((mention.start, mention.end, str(placeholder)))
    for found in _COUNT.finditer(text):
        is_free = not any(m.start < found.end() and found.start() < m.end for m in mentions)
        if is_free and parse_number(found[0]) == facts.matches:
            edits.append((*found.span(), str(COUNT)))
    return _edited(text, edits), facts


def _with_every_value(
    text: str, facts: Facts, lexicon: Lexicon, spans: Sequence[Span]
) -> tuple[str, Facts]:
    mentions = spot_values(text, facts, spans)
    named = rows_named(mentions, lexicon, facts)
    facts = replace(facts, rows=tuple(dict.fromkeys([*named, *facts.rows]))[:MOST_ROWS])
    sources = zip(mentions, attribute(mentions, facts, lexicon), strict=True)
    return _edited(text, [(one.start, one.end, str(source)) for one, source in sources]), facts


def _loose_mentions(text: str, rows: Sequence[Row], facts: Facts) -> Iterator[Mention]:
    """Values of `rows` and of the state that a lexicon cannot spot: amounts, and near misses."""
    assert facts.lexicon is not None
    slots = facts.lexicon.domain.slots
    stated = [(s, one) for s, value in facts.state.items() for one in operands(value)]
    for slot, value in [*(item for row in rows for item in row.values.items()), *stated]:
        kind = slots[slot]
        if kind.type == "yesno" or value == DONTCARE:
            continue
        if kind.is_ordered and (size := magnitude(kind, value)) is not None:
            spans = [f.span() for f in _QUANTITY.finditer(text) if magnitude(kind, f[0]) == size]
            spans += filter(None, [locate(value, text)])
        else:
            spans = list(filter(None, [locate(value, text) or _misspelt(value, text)]))
        yield from (Mention(slot, value, *widen(text, *span, value)) for span in spans)


def _misspelt(value: str, text: str) -> tuple[int, int] | None:
    if not _SHORTEST_LOOSE_VALUE <= len(value) <= len(text) or len(text.lower()) != len(text):
        return None
    near = fuzz.partial_ratio_alignment(value.lower(), text.lower(), score_cutoff=_LEAST_SIMILARITY)
    if near is None:
        return None
    inside = [w for w in words(text) if near.dest_start <= (w.start + w.end) / 2 <= near.dest_end]
    return (inside[0].start, inside[-1].end) if inside else None


def _source_of(
    mention: Mention, text: str, subject: int | None, rows: Sequence[Row], facts: Facts
) -> Placeholder | None:
    """Which row's value the mention is, or the state's. `subject` is the row named last."""
    assert facts.lexicon is not None
    slot, kind = mention.slot, facts.lexicon.domain.slots[mention.slot]
    wanted, said = value_key(kind, mention.value), key(text[mention.start : mention.end])
    holders = [
        at
        for at, row in enumerate(rows)
        if value_key(kind, row.values.get(slot, "")) == wanted
        or (slot == facts.name_slot and wanted in key(row.values.get(slot, "")))
    ]
    stated = facts.state.get(slot)
    if isinstance(stated, str) and value_key(kind, stated) == wanted:
        if said != wanted and said.startswith(wanted) and not kind.is_ordered:
            return None  # "moderately": no filled placeholder would read as well
        # Where both hold it, the state stays true whichever row the reply goes on to show.
        if slot != facts.name_slot or not holders:
            return Placeholder("state", slot)
    if holders:
        return Placeholder("row", slot, subject if subject in holders else holders[0])
    if rows and slot != facts.name_slot and kind.use == "fact":
        # The writer copied from the wrong row; the sentence is still one that gives this slot.
        return Placeholder("row", slot, subject or 0)
    return None


def _edited(text: str, edits: Iterable[Edit]) -> str:
    for start, end, replacement in sorted(edits, reverse=True):
        text = text[:start] + replacement + text[end:]
    return re.sub(r" (?=[.,!?](?: |$))", "", " ".join(text.split()))
