"""The rules that give the owner's fixed answers and contact. They go by meaning, for any model."""

from dataclasses import replace

from slotwise.core import commands as c
from slotwise.english.assent import stance
from slotwise.english.words import sentences
from slotwise.meaning.answers import LEAST_LIKENESS, FixedAnswers
from slotwise.meaning.topics import asks_for_a_person
from slotwise.understanding.evidence import Evidence, has_business
from slotwise.understanding.reading import SlotSpan

# Cosines to an answer's questions: the more else a message could mean, the nearer it must be.
_IF_NOTHING_ELSE, _AGAINST_A_GUESS, _AGAINST_THE_TABLE = LEAST_LIKENESS, 0.55, 0.8
_IN_MID_TALK = 0.1
_NO_GUESS = (c.Talk, c.Find, c.Wish, c.AskAbout, c.Unusable)
_OF_THE_TALK = ("help", "repeat", "restart", "undo", "why")
_MOST_PARTS = 4


def match_fixed_answers(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """Give the fixed answer that a message means, or one for each of its questions."""
    own = tuple(one for one in commands if not isinstance(one, c.Answer))
    answers, reading = evidence.answers, evidence.reading
    is_detail = c.has(own, c.Give) and evidence.scene.slot
    is_taught = any(map(evidence.is_taught, c.of_kind(c.Set, own)))
    if answers is None or is_detail or is_taught or stance(reading.text, "book"):
        return own
    is_asked = bool(c.remarks(own) & {"faq", "off_topic"}) or own != commands
    questions = [reading.said(one) for one in reading.clauses if one.is_question][:_MOST_PARTS]

    def matched(text: str, least: float = 0.0) -> c.Answer | None:
        return _matched(text, answers, max(least, _least(text, own, is_asked, evidence)))

    found = {
        one.name: one
        for text in (questions if reading.clauses[1:] else ())
        if (one := matched(text, _AGAINST_A_GUESS + _IN_MID_TALK))
    }
    parts = [*sentences(reading.text), *questions][: _MOST_PARTS if reading.clauses[1:] else 0]
    first = next(filter(None, map(matched, dict.fromkeys([reading.text, *parts]))), None)
    if first and len(found) < 2:
        found = {first.name: found.get(first.name, first)}
    if not found:
        return (*own, c.Talk("faq")) if own != commands and not has_business(own) else own
    return (*_beside(tuple(found.values()), own, is_asked, evidence), *found.values())


def prefer_the_table(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """ "Are pets allowed?" is for the table, if that has such a column and no answer fits."""
    lexicon = evidence.lexicon
    columns = lexicon.domain.columns if lexicon else {}
    named = [x for x in evidence.reading.all(SlotSpan) if x.domain == evidence.domain]
    kinds = [columns[x.slot].type for x in named if x.slot in columns]
    if "yesno" not in kinds and not (kinds and not evidence.reading.spare_words):
        return commands
    return tuple(x for x in commands if not (isinstance(x, c.Talk) and x.remark == "faq"))


def hear_the_wish_for_a_person(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """Whoever is about to be turned away may be asking for a person, in words new to the model."""
    is_lost = all(isinstance(x, c.Talk) and x.remark in ("off_topic", "faq") for x in commands)
    if is_lost and not evidence.scene.system and asks_for_a_person(evidence.text):
        return (c.Talk("person", words=evidence.text),)
    return commands


def _matched(text: str, answers: FixedAnswers, least: float) -> c.Answer | None:
    found = answers.match(text)
    return c.Answer(found.name, words=text) if found and found.likeness >= least else None


def _least(text: str, own: c.Commands, is_asked: bool, evidence: Evidence) -> float:
    scene = evidence.scene
    is_guessed = any(not isinstance(one, _NO_GUESS) and has_business((one,)) for one in own)
    plain = [one for one in c.of_kind(c.Talk, own) if one.words and one.remark in _OF_THE_TALK]
    if any(one.words in text for one in (*_anchored(own, evidence), *plain)):
        return _AGAINST_THE_TABLE
    if evidence.touches_a_table and is_guessed and not is_asked:
        return _AGAINST_THE_TABLE
    if is_asked or not own or (c.has(own, c.Wish, c.AskAbout) and not scene.shown):
        return _IF_NOTHING_ELSE
    return _AGAINST_A_GUESS + _IN_MID_TALK * bool(scene.shown or scene.booking)


def _anchored(own: c.Commands, evidence: Evidence) -> c.Commands:
    """The commands that rest on words of the table, or on a number, a date or the like."""
    resting = (one for one in own if one.words and not isinstance(one, _NO_GUESS))
    return tuple(resting) if evidence.reading.spans else ()


def _beside(found: c.Commands, own: c.Commands, is_asked: bool, evidence: Evidence) -> c.Commands:
    """What the rest of the message does: "yes, book it, and when are you open?"."""
    answered = " ".join(one.words for one in found)
    is_whole = evidence.text in answered
    # A model that wrote a question beside other commands meant both.
    is_both = is_asked and "off_topic" not in c.remarks(own)
    others = tuple(one for one in own if not isinstance(one, c.Talk | c.Wish | c.AskAbout))
    if not is_both:
        sure = (*_anchored(own, evidence), *(() if is_whole else _plain(own, evidence)))
        others = sure if is_whole or not evidence.touches_a_table else (*others, *sure)
    booked = () if is_whole else c.of_kind(c.Book, evidence.cues)
    others += tuple(replace(one, domain=evidence.domain) for one in booked)
    return tuple(one for one in others if not (one.words and one.words in answered))


def _plain(own: c.Commands, evidence: Evidence) -> c.Commands:
    """The commands that both the model and the plain words have."""
    return tuple(one for one in own if replace(one, domain=None) in evidence.cues)
