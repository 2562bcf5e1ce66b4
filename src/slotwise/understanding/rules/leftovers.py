"""A rule for the words of a search that nothing accounts for, so that none is lost in silence."""

from collections.abc import Iterator
from dataclasses import replace
from statistics import fmean

from slotwise.core import commands as c
from slotwise.core.state import DONTCARE
from slotwise.core.text import Word, locate, words
from slotwise.english.degrees import degrees, leanings
from slotwise.english.seeking import Place, place_in_a_request
from slotwise.english.spans import Span
from slotwise.english.thesaurus import is_a_heading, other_values
from slotwise.english.words import singular
from slotwise.meaning import passages
from slotwise.meaning.acts import is_in_the_examples
from slotwise.meaning.values import likeness
from slotwise.tables.lexicon import Lexicon
from slotwise.tables.name_words import root
from slotwise.tables.ordinary_words import ORDINARY_WORDS, SURROUNDINGS, TALK_WORDS
from slotwise.understanding.evidence import Evidence, has_business, is_aside
from slotwise.understanding.near_values import clear_best, columns_of_values, nearest_value
from slotwise.understanding.reading import DomainSpan, Reading, SlotSpan, ValueSpan

_OF_A_SEARCH = (c.Find, c.Set, c.Party, c.Give, c.List, c.Count, c.Another, c.Extreme)
# Cosines of the sentence encoder: "vehicle" is the noun "car", and an Audi is of the makes' kind.
_THE_NOUN, _OF_ITS_KIND = 0.68, 0.54
_OF_THE_TRADE = 0.4
_OF_ITS_FIELD, _FAR_AHEAD = 0.48, 0.25
_WHEN_LOST = ("off_topic", "help", "person")
_NEIGHBOURS = 3
_MOST_WORDS_OF_A_STORY = 6
_FOR_ANY_GOODS = frozenset(
    ("equipment", "gear", "kit", "model", "accommodation", "session", "appointment", "activity",
     "recommendation", "suggestion", "alternative", "bargain", "present", "gift", "holiday")
)  # fmt: skip


def account_for_what_is_sought(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """Whoever asks for a drill is not shown the mixers as if they had asked for those."""
    lexicon, scene = evidence.lexicon, evidence.scene
    is_turned_away = bool(commands) and all(
        replace(x, domain=None) == c.Talk("faq") for x in commands
    )
    business = [one for one in commands if has_business((one,)) and not is_turned_away]
    guessed = [one for one in c.of_kind(c.Set, commands) if not one.words]
    if lexicon is None or lexicon.table is None or scene.system or evidence.learnt.user_words:
        return commands
    if (
        (is_aside(commands) and not is_turned_away)
        or scene.booking == "open"
        or any(x.value != DONTCARE for x in guessed)
    ):
        return commands
    if not all(isinstance(one, _OF_A_SEARCH) for one in business):
        return commands
    for span, place in sought(commands, evidence):
        said = evidence.reading.said(span)
        if is_turned_away and not _is_of_the_trade(said, place, lexicon):
            continue
        is_after_any = evidence.text[: span.start].lower().endswith("any ")
        if guessed and is_after_any:  # "any Apple?" is about the brand, and does not waive it
            meant: c.Command | None = c.Set(guessed[0].slot, said)
        else:
            meant = _meant(said, place, commands, lexicon, evidence)
        if meant:
            idle = (c.Find, c.Talk, c.Affirm, c.Another)
            misread = guessed if is_after_any else []
            kept = (x for x in commands if x not in misread and not isinstance(x, idle))
            domain = None if isinstance(meant, c.Talk) else lexicon.name
            return (*kept, replace(meant, domain=domain, words=said))
    return commands


def hear_the_need_in_a_story(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """ "I've got a rash" asks for dermatology, and is not to be turned away."""
    lexicon, reading, scene = evidence.lexicon, evidence.reading, evidence.scene
    guessed = [x for x in c.of_kind(c.Talk, commands) if x.remark in _WHEN_LOST and not x.words]
    kept = tuple(one for one in commands if one not in guessed)
    is_lost = guessed and all(isinstance(one, c.Find | c.List) for one in kept)
    if lexicon is None or not is_lost or scene.system or scene.booking:
        return commands
    found = {
        c.Set(slot, value, domain=lexicon.name, words=word.key, is_nearest=True)
        for word in reading.telling_words[:_MOST_WORDS_OF_A_STORY]
        if evidence.polarity(Span(start=word.start, end=word.end)) == "wanted"
        for slot, values in columns_of_values(lexicon).items()
        if values[1:] and (value := clear_best(word.key, values, _OF_ITS_FIELD, _FAR_AHEAD))
    }
    return (*kept, *found) if len(found) == 1 else commands


def sought(commands: c.Commands, evidence: Evidence) -> Iterator[tuple[Span, Place]]:
    """The words that stand where a wish would, and that nothing accounts for."""
    reading = evidence.reading
    for span in _runs(reading, commands):
        clause = reading.clause_of(span)
        # In "with a big garden", the garden is the table's, and so the phrase is accounted for.
        following = reading.at(Span, span.end + 1, span.end + 2)
        is_of_the_noun = any(isinstance(one, DomainSpan) for one in following)
        is_of_a_slot = any(isinstance(one, SlotSpan) for one in following) and not is_of_the_noun
        if is_of_a_slot or evidence.polarity(span) != "wanted":
            continue
        around = [x for x in words(reading.text) if clause.overlaps(x.start, x.end)]
        before = [x.key for x in around if x.end <= span.start and not _qualifies(x, reading)]
        after = [x.key for x in around if x.start >= span.end]
        is_whole = not (before or after) and clause.is_question and not reading.spans
        if is_of_the_noun:
            yield span, "feature"
        elif place := "thing" if is_whole else place_in_a_request(before, after):
            yield span, "feature" if following else place


def _runs(reading: Reading, commands: c.Commands) -> list[Span]:
    """Of the words that could name something, and on which no command rests."""
    runs: list[Span] = []
    for word in reading.words_beside(
        [*reading.spans, *degrees(reading.text), *leanings(reading.text)]
    ):
        is_talk = root(word.key) in TALK_WORDS or singular(word.key) in _FOR_ANY_GOODS
        is_plain = word.key in ORDINARY_WORDS or is_in_the_examples(word.key)
        if is_talk or not word.key.isalpha() or (is_plain and not _may_be_had(word.key)):
            continue
        if any(locate(word.key, x.words) for x in commands if has_business((x,))):
            continue
        start = runs.pop().start if runs and runs[-1].end + 1 == word.start else word.start
        runs.append(Span(start=start, end=word.end))
    return runs


def _may_be_had(word: str) -> bool:
    return is_a_heading(word) or singular(word) in SURROUNDINGS


def _qualifies(word: Word, reading: Reading) -> bool:
    """As "cheap" and "red" do in "a cheap red drill"."""
    is_praise = word.key in ORDINARY_WORDS and root(word.key) not in TALK_WORDS
    return is_praise or bool(reading.at(ValueSpan, word.start, word.end))


def _is_of_the_trade(said: str, place: Place, lexicon: Lexicon) -> bool:
    """A menu may lack a pizza. That it lacks gift vouchers says nothing of the restaurant."""
    nearness = max(likeness([said], lexicon.schema.domain_wordings(lexicon.name)).values())
    table = lexicon.table
    found = passages.rank(table, said, {})[:1] if table is not None else []
    is_described = any(locate(said, one.passage) for one in found)
    return place == "thing" and (
        is_described or (nearness >= _OF_THE_TRADE and not is_a_heading(said))
    )


def _meant(
    said: str, place: Place, commands: c.Commands, lexicon: Lexicon, evidence: Evidence
) -> c.Command | None:
    nouns = lexicon.schema.domain_wordings(lexicon.name)
    is_the_noun = singular(said.lower()) in other_values(nouns)
    if is_the_noun or max(likeness([said], nouns).values()) >= _THE_NOUN:
        return None
    stated = {one.slot for one in c.of_kind(c.Set, commands)}
    columns = {slot: x for slot, x in columns_of_values(lexicon).items() if slot not in stated}
    for slot in columns:
        if value := nearest_value(said, slot, lexicon):
            return c.Set(slot, value, is_nearest=True)
    if place == "spot":
        return None  # as likely "in the holidays" as a place
    kinship = {
        slot: fmean(list(likeness([said], values).values())[:_NEIGHBOURS])
        for slot, values in columns.items()
    }
    if kinship and max(kinship.values()) >= _OF_ITS_KIND:
        return c.Set(max(kinship, key=kinship.__getitem__), said)
    has_texts = lexicon.table is not None and passages.can_rank(lexicon.table)
    if place == "feature" or stated or has_texts or evidence.reading.all(DomainSpan):
        return c.Wish(said)
    if is_a_heading(said) or lexicon.domain.name_slot is None:
        return c.Talk("faq")  # "do you have wifi?" may be about the business
    return c.Name(said, is_a_kind=True)
