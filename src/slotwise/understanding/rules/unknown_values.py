"""Rules about words that are no value of the table's, and yet may stand for one."""

from dataclasses import replace

from slotwise.core import commands as c
from slotwise.core.state import DONTCARE
from slotwise.core.text import locate, words
from slotwise.meaning.values import likeness
from slotwise.tables.lexicon import Lexicon
from slotwise.tables.name_words import root
from slotwise.tables.ordinary_words import TALK_WORDS
from slotwise.understanding.asked import place_slot
from slotwise.understanding.evidence import PARAPHRASE, Evidence
from slotwise.understanding.reading import DomainSpan, RowSpan, SlotSpan, ValueSpan

# Cosines of the sentence encoder, and the lead that the best needs over the next.
_SAME, _LEAD = 0.62, 0.15
_SAME_AMONG_MANY, _SAME_IN_A_PHRASE, _LEAD_AMONG_MANY = 0.54, 0.66, 0.1
_FEW_VALUES, _MOST_IN_PHRASES, _MOST_VALUES = 12, 60, 300
_OF_A_PEOPLE = ("ish", "ian", "can", "ean", "ese", "nch")
_VAGUE_HEADINGS = ("category", "type", "kind")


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
            and one.slot in _columns(lexicon)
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
            meant = lexicon and _by_meaning(one, said, lexicon)
            kept.append(replace(meant or type(one)(said), domain=one.domain, words=said))
    return tuple(kept)


def _placed(wish: c.Set, lexicon: Lexicon, evidence: Evidence) -> c.Command | None:
    said, columns = _core(str(wish.value)), _columns(lexicon)
    if not said:
        return None
    scores = {slot: max(likeness([said], values).values()) for slot, values in columns.items()}
    slot = max(scores, key=lambda one: scores[one] + _LEAD_AMONG_MANY * (one == wish.slot))
    spans = evidence.reading.all(ValueSpan)
    stated = [one for one in spans if (one.domain, one.slot) == (lexicon.name, slot)]
    if stated and slot != wish.slot:
        # In "Paris, France" the last word only says more of the first.
        if scores[slot] >= _SAME and not any(locate(one.value, said) for one in stated):
            return None
        slot = wish.slot
    if max(scores.values()) < PARAPHRASE and slot not in evidence.asked(lexicon.name):
        return c.Wish(said, domain=wish.domain, words=said)
    nearest = _nearest(said, slot, lexicon)
    return replace(wish, slot=slot, value=nearest or said, is_nearest=bool(nearest))


def _core(text: str) -> str:
    """Less the words at either end that could be said of anything: "a mall", "take dogs"."""
    parts = text.split()
    telling = [
        at for at, one in enumerate(parts) if any(root(x.key) not in TALK_WORDS for x in words(one))
    ]
    return " ".join(parts[telling[0] : telling[-1] + 1]) if telling else ""


def _columns(lexicon: Lexicon) -> dict[str, list[str]]:
    kinds = lexicon.domain.searchable.items()
    columns = {slot: lexicon.values(slot) for slot, x in kinds if x.type in ("category", "list")}
    return {slot: values for slot, values in columns.items() if 0 < len(values) <= _MOST_VALUES}


def _nearest(text: str, slot: str, lexicon: Lexicon) -> str | None:
    """The value that plainly means the same. Korean is near Japanese, and is not Japanese."""
    values, heading = lexicon.values(slot), lexicon.domain.slot_label(slot)
    needed = (_SAME_AMONG_MANY, _LEAD_AMONG_MANY) if len(values) > _FEW_VALUES else (_SAME, _LEAD)
    best = _best(text, values, *needed)
    # "Pasta" is nearer to Italian once both are cuisines. But any town is like some other town.
    if not best and len(values) <= _MOST_IN_PHRASES and slot not in place_slot(lexicon):
        noun = lexicon.label if heading in _VAGUE_HEADINGS else heading
        phrases = {f"{value} {noun}": value for value in values}
        found = _best(f"{text} {noun}", list(phrases), _SAME_IN_A_PHRASE, _LEAD_AMONG_MANY)
        best = phrases.get(found or "")
    is_a_neighbour = all(one.lower().endswith(_OF_A_PEOPLE) for one in (text, best or ""))
    return None if is_a_neighbour else best


def _best(text: str, values: list[str], least: float, lead: float) -> str | None:
    (best, score), (_, next_score), *_ = [*likeness([text], values).items(), ("", 0.0), ("", 0.0)]
    return best if score >= least and score - next_score >= lead else None


def _by_meaning(command: c.Wish | c.AskAbout, said: str, lexicon: Lexicon) -> c.Command | None:
    domain = lexicon.domain
    if isinstance(command, c.AskAbout):
        labels = {domain.slot_label(x): x for x in domain.columns if x != domain.name_slot}
        label = _best(said, list(labels), _SAME, 0)
        return c.Ask(labels[label]) if label else None
    for slot in _columns(lexicon):
        if value := _nearest(said, slot, lexicon):
            return c.Set(slot, value, is_nearest=True)
    return None
