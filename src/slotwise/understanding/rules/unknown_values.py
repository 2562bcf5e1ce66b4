"""Rules about words that are no value of the table's, and yet may stand for one."""

from dataclasses import replace

from slotwise.core import commands as c
from slotwise.core.state import DONTCARE, Comparison, operands
from slotwise.core.text import locate, words
from slotwise.meaning.values import likeness
from slotwise.tables.lexicon import Lexicon
from slotwise.tables.name_words import root
from slotwise.tables.ordinary_words import TALK_WORDS
from slotwise.understanding.evidence import PARAPHRASE, Evidence
from slotwise.understanding.near_values import (
    LEAD_AMONG_MANY,
    SAME,
    clear_best,
    columns_of_values,
    nearest_value,
)
from slotwise.understanding.reading import DomainSpan, RowSpan, SlotSpan, ValueSpan


def place_unknown_values(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """A value that the table lacks goes to the column that it is like, and there to its synonym."""
    kept: list[c.Command | None] = []
    for one in commands:
        lexicon = evidence.lexicons.get(one.domain or "")
        is_unknown = (
            isinstance(one, c.Set)
            and isinstance(one.value, str)
            and one.value != DONTCARE
            and lexicon is not None
            and one.slot in columns_of_values(lexicon)
            and not lexicon.known(one.slot, one.value)
            and not evidence.is_taught(one)
        )
        if is_unknown and isinstance(one, c.Set) and lexicon:
            kept.append(_placed(one, lexicon, evidence))
        else:
            kept.append(one)
    return tuple(filter(None, kept))


def ground_free_wishes(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """Words that no slot was found for must be the user's, and may yet mean a value or a slot."""
    reading = evidence.reading
    named = [
        one
        for one in reading.spans
        if isinstance(one, ValueSpan | SlotSpan | DomainSpan)
        or (isinstance(one, RowSpan) and one.is_exact)
    ]
    kept: list[c.Command] = []
    for one in commands:
        if not isinstance(one, c.Wish | c.AskAbout):
            kept.append(one)
            continue
        lexicon = evidence.lexicons.get(one.domain or "")
        place = reading.find(one.text if isinstance(one, c.Wish) else one.topic)
        if place and any(place.overlaps(w.start, w.end) for w in reading.words_beside(named)):
            said = _core(reading.said(place)) or reading.said(place)
            meant = (lexicon and _by_meaning(one, said, lexicon)) or type(one)(said)
            if evidence.polarity(reading.find(said) or place) == "refused":
                meant = _refused(meant)
            kept.append(replace(meant, domain=one.domain, words=said))
    return tuple(kept)


def _placed(wish: c.Set, lexicon: Lexicon, evidence: Evidence) -> c.Command | None:
    said, columns = _core(str(wish.value)), columns_of_values(lexicon)
    if not said:
        return None
    scores = {slot: max(likeness([said], values).values()) for slot, values in columns.items()}
    slot = max(scores, key=lambda one: scores[one] + LEAD_AMONG_MANY * (one == wish.slot))
    spans = evidence.reading.all(ValueSpan)
    stated = [one for one in spans if (one.domain, one.slot) == (lexicon.name, slot)]
    if stated and slot != wish.slot:
        # In "Paris, France" the last word only says more of the first.
        if scores[slot] >= SAME and not any(locate(one.value, said) for one in stated):
            return None
        slot = wish.slot
    if max(scores.values()) < PARAPHRASE and slot not in evidence.asked(lexicon.name):
        return c.Wish(said, domain=wish.domain, words=said)
    nearest = nearest_value(said, slot, lexicon)
    return replace(
        wish,
        slot=slot,
        value=nearest or said,
        is_nearest=bool(nearest and not locate(nearest, said)),
    )


def _refused(wish: c.Command) -> c.Command:
    if isinstance(wish, c.Set):
        return replace(wish, value=Comparison(op="not", value=operands(wish.value)))
    return c.Wish(f"not {wish.text}") if isinstance(wish, c.Wish) else wish


def _core(text: str) -> str:
    """Less the words at either end that could be said of anything: "a mall", "take dogs"."""
    parts = text.split()
    telling = [
        at for at, one in enumerate(parts) if any(root(x.key) not in TALK_WORDS for x in words(one))
    ]
    return " ".join(parts[telling[0] : telling[-1] + 1]) if telling else ""


def _by_meaning(command: c.Wish | c.AskAbout, said: str, lexicon: Lexicon) -> c.Command | None:
    domain = lexicon.domain
    if isinstance(command, c.AskAbout):
        labels = {domain.slot_label(x): x for x in domain.columns if x != domain.name_slot}
        label = clear_best(said, list(labels), SAME, 0)
        lists = [x for x in columns_of_values(lexicon) if domain.slots[x].type == "list"]
        holders = [x for x in lists if nearest_value(said, x, lexicon)]
        slots = [labels[label]] if label else holders  # "dairy" is like the allergen milk
        return c.Ask(slots[0]) if slots else None
    for slot in columns_of_values(lexicon):
        if value := nearest_value(said, slot, lexicon):
            return c.Set(slot, value, is_nearest=True)
    return None
