"""Rules against a guess that would be answered with confidence.

They hold where code words the replies. A person's reply may have put forward what a message
leaves out, and they cannot see that.
"""

from dataclasses import replace
from itertools import islice

from slotwise.core import commands as c
from slotwise.core.roles import price_slot
from slotwise.core.state import DONTCARE, Comparison
from slotwise.core.text import words
from slotwise.dialogue.ordering import has_order
from slotwise.english.indifference import is_dismissed
from slotwise.english.negation import has_a_negative
from slotwise.english.spans import Amount, Span
from slotwise.english.words import COMMON_WORDS
from slotwise.meaning import passages
from slotwise.meaning.acts import is_in_the_examples
from slotwise.tables.lexicon import Lexicon
from slotwise.understanding.evidence import Evidence
from slotwise.understanding.near_values import clear_best
from slotwise.understanding.reading import DomainSpan, RowSpan, ValueSpan

_SAME_THING, _RELATED, _LEAD = 0.5, 0.33, 0.15
_LEAD_AMONG_NAMES = 0.1
_MOST_COMPARED = 12
_KINDS = frozenset(("kind", "kinds", "type", "types", "sort", "sorts", "varieties", "categories"))
_SEVERAL = frozenset(("they", "them", "their", "these", "those", "each", "both"))


def doubt_names(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """Words that people say of any table, as "a bit steep", name no row unless a row has them."""

    def is_talk(name: str) -> bool:
        keys = [word.key for word in words(name)]
        return all(x in COMMON_WORDS or (x.isalpha() and is_in_the_examples(x)) for x in keys)

    if evidence.reading.all(RowSpan) or evidence.scene.system:
        return commands
    return tuple(x for x in commands if not (isinstance(x, c.Name) and is_talk(x.name)))


def doubt_exclusions(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """Nothing is ruled out in a clause that denies nothing."""
    reading = evidence.reading
    refused = [x for x in reading.all(ValueSpan) if evidence.polarity(x) == "refused"]

    def meant(one: c.Command) -> c.Command:
        if not (isinstance(one, c.Set) and isinstance(one.value, Comparison)):
            return one
        place = reading.find(one.value.value[0])
        own = [x for x in reading.all(ValueSpan) if x.slot == one.slot]
        own = [x for x in own if place and x.overlaps(place.start, place.end)]
        clauses = [reading.clause_of(place)] if place else reading.clauses
        # A "not" that is spent on another value, or comes after this one, is not for it.
        free = [x for x in clauses if not any(x.overlaps(y.start, y.end) for y in refused)]
        is_denied = any(has_a_negative(reading.said(x)) for x in free) or set(own) & set(refused)
        wanted = [x for x in reading.all(ValueSpan) if x.slot == one.slot and x not in own]
        if one.value.op == "not" and own and len(wanted) == 1 and wanted[0] not in refused:
            return replace(one, value=wanted[0].value)  # "not the forest, the lake"
        if one.value.op == "not" and any(evidence.polarity(x) == "unneeded" for x in own):
            return replace(one, value=DONTCARE)  # "it doesn't have to be red"
        if one.value.op != "not" or is_denied:
            return one
        return replace(one, value=one.value.value[0])

    return commands if evidence.scene.system else tuple(map(meant, commands))


def doubt_what_is_dropped(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """Whoever asks for a new value of a slot has not waived that slot."""
    reading = evidence.reading
    wanted = {
        (one.domain, one.slot)
        for one in reading.all(ValueSpan)
        if evidence.polarity(one) == "wanted" and not is_dismissed(reading.text, one.start, one.end)
        if one.slot not in evidence.wishes(one.domain)
    }
    if evidence.scene.system:
        return commands
    return tuple(
        x for x in commands if not (isinstance(x, c.Clear) and (x.domain, x.slot) in wanted)
    )


def doubt_the_slot(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """A question or an order is about a slot that the message could mean, or about none."""
    kept: list[c.Command | None] = []
    for one in commands:
        lexicon = evidence.lexicons.get(one.domain or "")
        if lexicon is None or lexicon.table is None or evidence.scene.system:
            kept.append(one)
        elif isinstance(one, c.Ask | c.AskValues) and one.slot in lexicon.domain.columns:
            kept.append(_question(one, commands, lexicon, evidence))
        elif isinstance(one, c.Extreme | c.Beyond | c.ChooseBy):
            is_feature = lexicon.domain.slots[one.slot].type == "yesno"
            is_named = evidence.names(lexicon.name, one.slot) and not is_feature
            kept.append(one if is_named or has_order(lexicon.table, one.slot) else None)
        else:
            kept.append(None if _is_only_the_noun(one, lexicon, evidence) else one)
    return tuple(filter(None, kept))


def list_what_there_is(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """ "What beers do you have?" asks for beers, and not for the values of some column."""
    reading = evidence.reading

    def is_for_rows(one: c.AskValues) -> bool:
        lexicon = evidence.lexicons[one.domain or ""]
        domain = lexicon.domain
        if any(x.slot == one.slot for x in reading.all(ValueSpan)):
            return not evidence.names(lexicon.name, one.slot)
        if evidence.names(lexicon.name, one.slot) or one.slot == price_slot(domain):
            return False
        if reading.keys & _KINDS or evidence.rewords(lexicon.name, one.slot, _RELATED):
            return domain.slots[one.slot].type not in ("category", "list", "number", "time", "date")
        kinds = [slot for slot, x in domain.searchable.items() if x.type in ("category", "list")]
        return bool(reading.all(DomainSpan)) or one.slot not in (*kinds[:1], evidence.scene.slot)

    if evidence.scene.system:
        return commands
    return tuple(
        c.List(domain=x.domain) if isinstance(x, c.AskValues) and is_for_rows(x) else x
        for x in commands
    )


def doubt_the_count(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """With a book in view, "how many pages?" counts no books."""
    reading, lexicon, opening = (
        evidence.reading,
        evidence.lexicon,
        evidence.reading.find("how many"),
    )
    if not (lexicon and opening and evidence.scene.shown == 1) or evidence.scene.system:
        return commands
    noun = reading.spare_word_after(opening.end)
    if noun is None or is_in_the_examples(noun.key) or reading.spans:
        return commands
    question = c.AskAbout(noun.key, domain=lexicon.name, words=noun.key)
    return tuple(question if isinstance(one, c.Count) else one for one in commands)


def doubt_the_pick(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """ "The curry" is no place in a list. It is the row whose name is plainly nearest, or none."""
    lexicon, picks = evidence.lexicon, c.of_kind(c.Choose, commands)
    strange = [x for x in evidence.reading.spare_words if not is_in_the_examples(x.key)]
    shown = evidence.context.focus_on(evidence.domain).shown
    if not (lexicon and picks and strange and shown[1:]) or evidence.scene.system:
        return commands
    if c.has(evidence.cues, c.Choose, c.ChooseOther) or evidence.reading.all(Amount):
        return commands
    names = [row.values.get(lexicon.domain.name_slot or "", "") for row in shown]
    said = " ".join(word.key for word in strange)
    name = clear_best(said, list(filter(None, names)), _RELATED, _LEAD_AMONG_NAMES)
    meant = (c.Name(name, domain=lexicon.name, words=said),) if name else ()
    return (*meant, *(one for one in commands if one not in picks))


def ask_of_them_all(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """ "What do they weigh?" is about all the rows that were named, though "it" is the first."""
    focus, reading = evidence.context.focus_on(evidence.domain), evidence.reading
    is_only_asked = commands and all(isinstance(one, c.Ask) for one in commands)
    is_plural = reading.keys & _SEVERAL and not (evidence.scene.system or evidence.scene.booking)
    if is_only_asked and is_plural and focus.listed and len(focus.shown) == 1:
        return (*commands, c.Compare(domain=evidence.domain))
    return commands


def _question(
    one: c.Ask | c.AskValues, commands: c.Commands, lexicon: Lexicon, evidence: Evidence
) -> c.Command | None:
    """With the slot that its words are plainly nearer to, if there is one."""
    reading, domain = evidence.reading, lexicon.domain
    has_value = any(x.slot == one.slot for x in reading.all(ValueSpan))
    is_said = has_value or evidence.names(lexicon.name, one.slot)
    if is_said or not reading.spare_words or one.slot in (price_slot(domain), domain.name_slot):
        return one
    told = {domain.name_slot, *(x.slot for x in c.of_kind(c.Set, commands))} - {one.slot}
    slots = (slot for slot in domain.columns if slot not in told)
    scores = {slot: _nearness(slot, lexicon, evidence) for slot in islice(slots, _MOST_COMPARED)}
    best, own = max(scores, key=scores.__getitem__), _nearness(one.slot, lexicon, evidence)
    is_telling = bool(reading.telling_words)
    if scores[best] >= max(_SAME_THING, own + _LEAD) and (is_telling or isinstance(one, c.Ask)):
        return replace(one, slot=best)
    said = reading.text[reading.spare_words[0].start : reading.spare_words[-1].end]
    rows, table = evidence.context.focus_on(lexicon.name).shown[:1], lexicon.table
    is_vague = own < _SAME_THING and rows and not reading.all(RowSpan)
    if is_vague and table is not None and passages.quote(table, rows[0], said):
        return c.AskAbout(said, domain=one.domain, words=said)
    return one if isinstance(one, c.Ask) or own >= _RELATED else None


def _nearness(slot: str, lexicon: Lexicon, evidence: Evidence) -> float:
    """Of the words that nothing accounts for, to what the slot is called or holds."""
    kind, called = lexicon.domain.slots[slot], lexicon.domain.slot_wordings(slot)
    held = lexicon.values(slot) if kind.type in ("category", "list") else []
    phrase = [kind.phrase.replace("{value}", "").strip()] if isinstance(kind.phrase, str) else []
    texts = [*called, *phrase, *(held if len(held) <= _MOST_COMPARED else ())]
    return max(evidence.likeness(texts).values(), default=0.0)


def _is_only_the_noun(command: c.Command, lexicon: Lexicon, evidence: Evidence) -> bool:
    """Whoever wants "a small dog" has not asked for one that is good with dogs."""
    if not isinstance(command, c.Set) or lexicon.domain.slots[command.slot].type != "list":
        return False
    place: Span | None = evidence.reading.find(command.words) if command.words else None
    is_noun = place and evidence.reading.at(DomainSpan, place.start, place.end)
    is_one_word = len(words(command.words)) == 1
    return bool(is_noun and is_one_word and not evidence.names(lexicon.name, command.slot))
