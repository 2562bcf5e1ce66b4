"""Rules that hold a question's first word against the column that is to answer it."""

from slotwise.core import commands as c
from slotwise.core.roles import price_slot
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


def answer_how_much(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """A bare "how much is it?" asks for a price, also of a table that has none."""
    lexicon, reading = evidence.lexicon, evidence.reading
    is_bare = reading.find("how much") and not (reading.spare_words or reading.all(SlotSpan))
    if not (lexicon and is_bare) or evidence.scene.system or price_slot(lexicon.domain):
        return commands
    question = c.AskAbout("price", domain=lexicon.name)
    return tuple(question if isinstance(one, c.Ask) else one for one in commands)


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
