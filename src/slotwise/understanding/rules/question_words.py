"""A rule that holds a question's first word against the column that is to answer it."""

from slotwise.core import commands as c
from slotwise.core.text import words
from slotwise.english.thesaurus import answers_to
from slotwise.tables.lexicon import Lexicon
from slotwise.understanding.evidence import Evidence
from slotwise.understanding.reading import SlotSpan
from slotwise.understanding.rules.timetables import weekdays_of

_SAME_THING = 0.45
_OF_THE_BUSINESS = frozenset(("you", "your", "u"))


def answer_the_question_word(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """ "When does she work?" is not answered with her speciality, nor "where?" with a day."""
    lexicon, reading = evidence.lexicon, evidence.reading
    asking = reading.keys & {"when", "where", "who"}
    if lexicon is None or evidence.scene.system or len(asking) != 1 or len(reading.clauses) != 1:
        return commands
    questions = c.of_kind(c.Ask, commands)
    is_turned_away = c.remarks(commands) == {"faq"} and evidence.scene.shown == 1
    is_of_the_row = is_turned_away and not reading.keys & _OF_THE_BUSINESS
    if reading.all(SlotSpan) or not (len(questions) == 1 or is_of_the_row):
        return commands
    word, slot = asking.pop(), questions[0].slot if questions else ""
    fitting = _fitting(word, lexicon)
    if word == "who" and not fitting:
        return commands  # "who does he get on with?" asks for no owner or maker
    if slot in (*fitting, lexicon.domain.name_slot) or (
        slot and evidence.rewords(lexicon.name, slot, _SAME_THING)
    ):
        return commands
    if is_of_the_row and (fitting[1:] or lexicon.domain.booking_slots):
        return commands
    kept = (one for one in commands if not isinstance(one, c.Ask | c.Talk))
    meant = tuple(c.Ask(one, domain=lexicon.name) for one in fitting[:2])
    return (*kept, *(meant or (c.Talk("faq"),)))


def _fitting(word: str, lexicon: Lexicon) -> list[str]:
    domain = lexicon.domain
    return [
        slot
        for slot, kind in domain.columns.items()
        if kind.type not in ("yesno", "price") and slot != domain.name_slot
        if any(
            x.key in answers_to(word) for text in domain.slot_wordings(slot) for x in words(text)
        )
        or (word == "when" and (kind.type in ("date", "time") or weekdays_of(lexicon, slot)))
    ]
