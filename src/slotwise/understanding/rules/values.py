"""Rules that hold a category, a yes or a no against the message. None stands without support."""

from dataclasses import replace

from rapidfuzz.fuzz import partial_ratio

from slotwise.core import commands as c
from slotwise.core.state import DONTCARE, Comparison, operands, with_operands
from slotwise.core.text import key
from slotwise.english.cues import is_fallback
from slotwise.english.degrees import degrees
from slotwise.english.indifference import indifference, is_dismissed
from slotwise.english.negation import has_a_negative
from slotwise.english.spans import Contact, Span
from slotwise.english.words import plural
from slotwise.meaning.values import likeness
from slotwise.tables.lexicon import Lexicon
from slotwise.understanding.asked import place_slot
from slotwise.understanding.evidence import PARAPHRASE, Evidence
from slotwise.understanding.measures import is_ordered
from slotwise.understanding.reading import RowSpan, ValueSpan
from slotwise.understanding.rules.leftovers import sought
from slotwise.understanding.spelt_out import excluding

# Cosines of the sentence encoder. A model's choice needs less than the encoder's alone.
_PARAPHRASE_AMONG_MANY, _SAME_MEANING, _LEAD = 0.45, 0.62, 0.15
_A_HEADING_REWORDED, _PLAINLY_MEANT = 0.42, 0.5
_FEW_VALUES = 12
_LEAST_SPELLING_LIKENESS = 75
_ALTERNATIVES = frozenset(("or", "not", "instead", "than", "but", "from", "to"))


def ground_values(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """Keep a category or a yes/no that the message names, rewords, accepts or points back to."""
    kept: list[c.Command | None] = []
    for one in commands:
        lexicon = evidence.lexicons.get(one.domain or "")
        if not isinstance(one, c.Set) or lexicon is None:
            kept.append(one)
        elif evidence.is_taught(one):
            spelt = tuple(lexicon.spelling(one.slot, text, "") for text in operands(one.value))
            said = " ".join(word.key for word in evidence.reading.spare_words)
            kept.append(replace(one, value=with_operands(one.value, spelt), words=said))
        elif one.value == DONTCARE:
            kept.append(one if _is_waived(one.slot, lexicon, evidence) else None)
        elif one.slot in lexicon.domain.booking_slots or is_ordered(lexicon, one.slot):
            kept.append(one)
        elif lexicon.domain.slots[one.slot].type == "yesno":
            kept.append(_feature(one, commands, lexicon, evidence))
        else:
            kept.append(_category(one, commands, lexicon, evidence))
    return tuple(filter(None, kept))


def _is_waived(slot: str, lexicon: Lexicon, evidence: Evidence) -> bool:
    reading, loose = evidence.reading, indifference(evidence.text)
    if slot not in lexicon.domain.tracked and slot not in evidence.wishes(lexicon.name):
        return False
    values = [
        one for one in reading.all(ValueSpan) if (one.domain, one.slot) == (lexicon.name, slot)
    ]
    if named := [*evidence.names(lexicon.name, slot), *values]:
        is_denied = any(
            is_dismissed(reading.text, x.start, x.end) or evidence.polarity(x) != "wanted"
            for x in named
        )
        if lexicon.domain.slots[slot].type == "yesno" and not evidence.scene.system:
            # A feature that is named is wanted or refused, unless it is said not to matter.
            is_idle = any(is_dismissed(reading.text, x.start, x.end) for x in named)
            return is_idle or any(evidence.polarity(x) == "unneeded" for x in named)
        # "Any cheap one" and "in the east, any food" both state this wish.
        if values and not is_denied and not evidence.reading.keys & {"or", "either"}:
            return False
        return bool(is_denied or loose or (reading.spare_words and not degrees(reading.text)))
    # A bare "I don't mind" lifts no wish that the user has stated.
    is_stated = any(
        not (reading.clause_of(one).is_question and "?" in reading.text) for one in loose
    )
    is_open = slot not in evidence.wishes(lexicon.name)
    if is_open and evidence.learnt.knows_its_users:
        return bool(loose or reading.spare_words) or slot in evidence.asked(lexicon.name)
    is_stuck = evidence.learnt.knows_its_users and _is_a_dead_end(slot, lexicon, evidence)
    if is_stuck and (loose or reading.spare_words):
        return True
    if slot in evidence.asked(lexicon.name) or (
        is_open and (is_stated or (loose and evidence.scene.system))
    ):
        return True
    return bool(reading.words_beside([*reading.spans, *loose])) and evidence.rewords(
        lexicon.name, slot, PARAPHRASE if evidence.scene.system else _A_HEADING_REWORDED
    )


def _feature(
    wish: c.Set, commands: c.Commands, lexicon: Lexicon, evidence: Evidence
) -> c.Set | None:
    value = lexicon.spelling(wish.slot, operands(wish.value)[0], "").lower()
    if isinstance(wish.value, Comparison) and wish.value.op == "not":
        value = {"yes": "no", "no": "yes"}.get(value, "")
    if value not in ("yes", "no") and not lexicon.known(wish.slot, value):
        return None
    if named := evidence.names(lexicon.name, wish.slot):
        # In "with wifi, as I'm tired of paying for wifi", the wish is the one that is wanted.
        wanted = [x for x in named if value == "yes" and evidence.polarity(x) == "wanted"]
        named = wanted or named
        stance, clause = evidence.polarity(named[-1]), evidence.reading.clause_of(named[-1])
        if value == "yes" or named[-1].is_opposite:
            value = {"refused": "no", "unneeded": DONTCARE}.get(stance, "yes")
        elif value == "no" and not has_a_negative(evidence.reading.said(clause)):
            value = "yes"
        return replace(wish, value=value, words=evidence.reading.said(named[-1]))
    called = lexicon.domain.slot_wordings(wish.slot)
    is_supported = (
        wish.slot in evidence.asked(lexicon.name)
        or (wish.slot in evidence.wishes(lexicon.name) and _points_back(evidence))
        or any(evidence.is_offered(one, commands) for one in called)
    )
    if is_supported:
        return replace(wish, value=value)
    if not evidence.rewords(lexicon.name, wish.slot, _A_HEADING_REWORDED):
        return None
    # A sauna is akin to a hot tub, and whoever asked for the tub must hear that it is none.
    features = (span for span, place in sought(commands, evidence) if place == "feature")
    span = next(features, None) if value == "yes" and not evidence.scene.system else None
    if span is None or evidence.rewords(lexicon.name, wish.slot, _SAME_MEANING):
        return replace(wish, value=value)
    adjectives = (x.start for x in evidence.reading.spare_words if x.end + 1 == span.start)
    said = evidence.text[next(adjectives, span.start) : span.end]
    return replace(wish, value=value, words=said, is_nearest=True)


def _points_back(evidence: Evidence) -> bool:
    """As "and how many don't?" does, to a feature that was wished for."""
    reading = evidence.reading
    return not reading.spans and has_a_negative(reading.text)


def _category(
    wish: c.Set, commands: c.Commands, lexicon: Lexicon, evidence: Evidence
) -> c.Set | None:
    old = evidence.wishes(lexicon.name).get(wish.slot)
    found = {
        one[0]: one[1]
        for text in operands(wish.value)
        if (one := _value(text, wish.slot, commands, lexicon, evidence))
    }
    op = wish.value.op if isinstance(wish.value, Comparison) else None
    if not found or op not in (None, "not", "any_of", "all_of"):
        return None
    said = ", ".join(evidence.reading.said(span) for span in found.values() if span)
    refused = tuple(one for one, span in found.items() if span and _is_refused(span, evidence))
    wanted = tuple(one for one in found if one not in refused)
    # In "a loft, not a studio", the "not" is the studio's.
    rivals = (one for one in evidence.reading.all(ValueSpan) if one.slot == wish.slot)
    is_anothers = not refused and any(_is_refused(one, evidence) for one in rivals)
    is_invented = all(found.values()) and not has_a_negative(evidence.text)
    if (op == "not" and not (is_anothers or is_invented)) or not wanted:
        return replace(wish, value=excluding(old, refused or wanted), words=said)
    if not (said or wanted[1:] or evidence.scene.system) and (
        word := _stretched(wanted[0], evidence)
    ):
        return replace(wish, value=wanted[0], words=word, is_nearest=True)
    if op and not wanted[1:]:
        return replace(wish, value=wanted[0], words=said)
    return replace(wish, value=with_operands(wish.value, wanted), words=said)


def _stretched(value: str, evidence: Evidence) -> str:
    """The word for which a model wrote `value`, if that is akin to it and not the same."""
    spare = [one.key for one in evidence.reading.spare_words if one.key.isalpha()]
    word, score = next(iter(likeness([value], spare).items()), ("", 0.0))
    is_a_slip = partial_ratio(word, key(value)) >= _LEAST_SPELLING_LIKENESS
    return word if PARAPHRASE <= score < _PLAINLY_MEANT and not is_a_slip else ""


def _is_refused(span: Span, evidence: Evidence) -> bool:
    return evidence.polarity(span) == "refused" and not evidence.reading.only_supposes(span)


def _value(
    text: str, slot: str, commands: c.Commands, lexicon: Lexicon, evidence: Evidence
) -> tuple[str, Span | None] | None:
    """The table's spelling of `text`, or the user's of a value that it lacks, and its place."""
    reading = evidence.reading
    spelt = lexicon.spelling(slot, text, reading.text)
    known, place = lexicon.known(slot, spelt), reading.find(text) or reading.find(plural(text))
    own = [one for one in reading.all(ValueSpan) if (one.domain, one.slot) == (lexicon.name, slot)]
    if span := next((one for one in own if one.value == known), None):
        # "Irish, or if there is none, Turkish" asks for the first.
        is_tried = evidence.wishes(lexicon.name).get(slot) == own[0].value
        first = own[0] if is_fallback(reading.text, span.start) and not is_tried else span
        return first.value, first
    if place:
        around = reading.at(Span, place.start, place.end)
        if any(
            isinstance(one, Contact) or (isinstance(one, RowSpan) and one.is_exact)
            for one in around
        ):
            return None
        if known:  # "modern european" is not european
            return next(((one.value, one) for one in own if one in around), (known, place))
        spare = reading.words_beside(one for one in around if not isinstance(one, RowSpan))
        if not any(place.overlaps(word.start, word.end) for word in spare):
            return next(((one.value, one) for one in own if one in around), None)
        # The table's own word wins, but "Latin American" is not American.
        is_run_on = len({one.start for one in around}) > 1
        wanted = [one for one in own if evidence.polarity(one) == "wanted"]
        if own and is_run_on:
            return own[0].value, own[0]
        if wanted and not (around or reading.keys & _ALTERNATIVES):
            return wanted[0].value, wanted[0]
        return spelt, place
    if known is None or any(evidence.polarity(one) == "wanted" for one in own):
        return None
    if any(is_dismissed(reading.text, x.start, x.end) for x in evidence.names(lexicon.name, slot)):
        return None
    is_earlier = evidence.is_offered(known, commands) or evidence.is_pointed_to(known, lexicon.name)
    is_alike = any(
        partial_ratio(w.key, key(known)) >= _LEAST_SPELLING_LIKENESS
        for w in reading.spare_words
        if len(w.key) > 3
    )
    if is_earlier or is_alike or _is_of_the_way_out(known, slot, commands, lexicon, evidence):
        return known, None
    # Whether "not too dear" means cheap or moderate, the project's own labels know best.
    is_trusted = evidence.learnt.knows_its_users and slot not in place_slot(lexicon)
    if own:
        return (known, None) if is_trusted and len(lexicon.values(slot)) <= _FEW_VALUES else None
    score = evidence.likeness([known]).get(known, 0.0)
    if len(lexicon.values(slot)) <= _FEW_VALUES:
        # "Sax" is nearer to the saxophone than to the violin that a model wrote.
        best, its = next(iter(evidence.likeness(lexicon.values(slot)).items()), (known, score))
        if its >= max(_SAME_MEANING, score + _LEAD):
            return best, None
        if is_trusted:
            return (known, None) if reading.telling_words else None
        # The names of places are all alike, and each is a little like "the centre".
        least = _SAME_MEANING if known.istitle() and slot in place_slot(lexicon) else PARAPHRASE
        # Among many words, one is near anything by chance.
        least = max(least, _PARAPHRASE_AMONG_MANY) if reading.spare_words[4:] else least
        return (known, None) if score >= max(least, its - _LEAD / 2) else None
    # "In the area" is near every town, and nearer still to the heading.
    heading = max(evidence.likeness(lexicon.domain.slot_wordings(slot)).values(), default=0.0)
    return (known, None) if score >= max(_PARAPHRASE_AMONG_MANY, heading) else None


def _is_of_the_way_out(
    value: str, slot: str, commands: c.Commands, lexicon: Lexicon, evidence: Evidence
) -> bool:
    """Whether a search found nothing, and the message takes up a row with `value` instead."""
    table, name_slot = lexicon.table, lexicon.domain.name_slot
    if table is None or not _is_a_dead_end(slot, lexicon, evidence):
        return False
    if name_slot and (named := c.of_kind(c.Name, commands)):
        return bool(table.count({name_slot: named[-1].name, slot: value}))
    proposed = {(one.slot, one.value) for one in lexicon.mentions(evidence.scene.system)}
    return (slot, value) in proposed and c.has((*commands, *evidence.cues), c.Ask, c.Affirm)


def _is_a_dead_end(slot: str, lexicon: Lexicon, evidence: Evidence) -> bool:
    """Whether a person has replied to a search by `slot` that no row meets."""
    wishes, table = evidence.wishes(lexicon.name), lexicon.table
    is_tried = slot in wishes and bool(evidence.scene.system)
    return is_tried and table is not None and not table.count(wishes)
