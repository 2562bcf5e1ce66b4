"""The value of a table that a user's own word plainly stands for."""

from slotwise.core.text import words
from slotwise.meaning.values import likeness
from slotwise.tables.lexicon import Lexicon
from slotwise.understanding.asked import place_slot

# Cosines of the sentence encoder, and the lead that the best needs over the next.
SAME, LEAD_AMONG_MANY = 0.62, 0.1
_LEAD, _SAME_AMONG_MANY, _SAME_IN_A_PHRASE, _AKIN = 0.15, 0.54, 0.66, 0.36
_FEW_VALUES, _MOST_IN_PHRASES, _MOST_VALUES = 12, 60, 300
_LONGEST_CODE = 2
_OF_A_PEOPLE = ("ish", "ian", "can", "ean", "ese", "nch")
_VAGUE_HEADINGS = ("category", "type", "kind")


def columns_of_values(lexicon: Lexicon) -> dict[str, list[str]]:
    """Those whose values mean something, as an energy rating's letters do not."""
    kinds = lexicon.domain.searchable.items()
    columns = {slot: lexicon.values(slot) for slot, x in kinds if x.type in ("category", "list")}
    return {
        slot: values
        for slot, values in columns.items()
        if len(values) <= _MOST_VALUES and any(len(one) > _LONGEST_CODE for one in values)
    }


def nearest_value(text: str, slot: str, lexicon: Lexicon) -> str | None:
    """Korean is near Japanese, and is not Japanese."""
    if len(text) <= _LONGEST_CODE:
        return None
    values, heading = lexicon.values(slot), lexicon.domain.slot_label(slot)
    needed = (_SAME_AMONG_MANY, LEAD_AMONG_MANY) if len(values) > _FEW_VALUES else (SAME, _LEAD)
    best = clear_best(text, values, *needed) or _described_by(text, values)
    # "Pasta" is nearer to Italian once both are cuisines. But any town is like some other town.
    if not best and len(values) <= _MOST_IN_PHRASES and slot not in place_slot(lexicon):
        noun = lexicon.label if heading in _VAGUE_HEADINGS else heading
        phrases = {f"{value} {noun}": value for value in values}
        found = clear_best(f"{text} {noun}", list(phrases), _SAME_IN_A_PHRASE, LEAD_AMONG_MANY)
        best = clear_best(text, [phrases[found]], _AKIN, 0) if found else None
    is_a_neighbour = all(one.lower().endswith(_OF_A_PEOPLE) for one in (text, best or ""))
    return None if is_a_neighbour else best


def clear_best(text: str, values: list[str], least: float, lead: float) -> str | None:
    (best, score), (_, next_score), *_ = [*likeness([text], values).items(), ("", 0.0), ("", 0.0)]
    return best if score >= least and score - next_score >= lead else None


def _described_by(adjective: str, values: list[str]) -> str | None:
    """The one value that has the word of which `adjective` is made: "full sun" for "sunny"."""
    ending = next((one for one in ("y", "er", "est") if adjective.endswith(one)), None)
    stem = adjective.lower().removesuffix(ending) if ending else ""
    nouns = {stem, f"{stem}e", stem[:-1]} if stem[-1:] == stem[-2:-1] else {stem, f"{stem}e"}
    found = [one for one in values if stem[2:] and nouns & {word.key for word in words(one)}]
    return found[0] if len(found) == 1 else None
