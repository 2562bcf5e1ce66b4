"""Changing a booking: another value for a detail, the name of one, or a shift in time."""

from slotwise.core import commands as c
from slotwise.simulation.amounts import numeral
from slotwise.simulation.booking_details import PERSONAL, party, value_of, word_detail
from slotwise.simulation.phrasebook import Said, Unsayable
from slotwise.simulation.speech import Part, Speech, meaning
from slotwise.simulation.subject import Column


def _new_detail(speech: Speech, kind: str) -> Said:
    """Another value for a detail that was given."""
    given = [one for one in speech.subject.details if one.name in speech.wanted]
    column = speech.take(given or speech.subject.details)
    if column.type in PERSONAL or column.type not in ("date", "time", "duration", "number"):
        kind = "correct named"
    if column.name == speech.subject.party:
        speech.used.discard(column.name)
        said = party(speech)
        kind = "correct party"
    else:
        value = value_of(speech, column)
        said = word_detail(speech, column, value, "answer")._replace(text=value)
        if column is not speech.subject.detail(column.type) or column.type == "number":
            kind = "correct named"
        if column.type == "yesno":
            raise Unsayable
    fields = {"old": str(speech.wanted[column.name])} if column.name in speech.wanted else {}
    if kind == "move" and column.type == "duration":
        kind = "correct"
    return speech.say(kind, details=said, slot=_called(speech, column), **fields)


def _called(speech: Speech, column: Column) -> str:
    kind = "party" if column.name == speech.subject.party else column.type
    is_first = kind == "party" or column is speech.subject.detail(kind)
    if is_first and speech.phrasebook.has(f"{kind} words") and speech.chance(0.75):
        return speech.text(f"{kind} words")
    return speech.slot(column)


def _detail_name(speech: Speech) -> Said:
    column = speech.take(speech.subject.details)
    return meaning(_called(speech, column), c.Amend(column.name))


def _adjusted(speech: Speech) -> Said:
    subject = speech.subject
    length = subject.detail("duration")
    has_end = length or sum(one.type == "date" for one in subject.details) > 1
    if has_end and speech.chance(0.5):
        adjust = c.Adjust("longer" if speech.chance(0.65) else "shorter")
        unit = length.units[0] if length and length.units else "days"
    elif subject.detail("date") or subject.detail("time"):
        adjust = c.Adjust("later" if speech.chance(0.6) else "earlier")
        is_timed = subject.detail("time") and speech.chance(0.6)
        unit = speech.pick(("hours", "minutes") if is_timed else ("days", "days", "weeks"))
    else:
        raise Unsayable
    if speech.chance(0.2):
        return meaning(speech.text(f"{adjust.way} somewhat"), adjust)
    count = speech.pick((10, 15, 20, 30, 45) if unit == "minutes" else (1, 1, 1, 2, 2, 3, 4))
    number, unit = numeral(str(count), speech.random), unit.removesuffix("s" * (count == 1))
    if count == 1 and speech.chance(0.5):
        amount = f"{'an' if unit == 'hour' else 'a'} {unit}"
        text = speech.text(adjust.way, amount=amount, single=unit)
    else:
        amount = f"{number} {unit}"
        text = speech.text(adjust.way, amount=amount, n=number, unit=unit)
    return meaning(text, c.Adjust(adjust.way, amount))


PARTS: dict[str, Part] = {
    "corrected": lambda speech: _new_detail(speech, "correct"),
    "moved": lambda speech: _new_detail(speech, "move"),
    "detail_name": _detail_name,
    "adjusted": _adjusted,
}
