"""How a turn went, as the marks of its conversation."""

from collections.abc import Sequence
from dataclasses import replace

from slotwise.assistant.turn import TurnResult
from slotwise.conversations.events import Event, Json
from slotwise.conversations.marks import NO_MARKS, TROUBLES, Filing, Mark, searchable
from slotwise.core.schema import Schema
from slotwise.core.state import as_json
from slotwise.dialogue.context import Context
from slotwise.dialogue.points import Note
from slotwise.dialogue.talk import contact

# The names of sentences in replying/conversation.yaml.
_UNANSWERED = {"not_understood", "off_topic", "no_answer", "not_told", "no_text"}
_UNKNOWN_WORDS = {"unknown_name", "no_text_tells", "no_text_tells_of", "cannot_search"}
_NOTHING_FOUND = {"no_match", "none_free", *_UNKNOWN_WORDS}


def filing_of_turn(text: str, before: Context, turn: TurnResult, schema: Schema) -> Filing:
    own = _mark_of(before, turn, schema)
    removed = Mark.IN_BOOKING
    if own:
        removed |= Mark.GAVE_UP if own == Mark.BOOKED else Mark.HANDLED
    added = (own or NO_MARKS) | _in_booking(turn.decision.context)
    return Filing(added, removed, searchable(text, turn.reply.text), own)


def filing_of_restart(before: Context) -> Filing:
    if not _in_booking(before):
        return Filing()
    return Filing(Mark.GAVE_UP, Mark.IN_BOOKING | Mark.HANDLED, own=Mark.GAVE_UP)


def filing_of_undo(standing: Sequence[Event], context: Context) -> Filing:
    """The marks of the turns that are left, the last of which left `context`."""
    marks = NO_MARKS
    for own in (Mark(turn.mark or 0) for turn in standing):
        marks = (marks & ~Mark.GAVE_UP if own == Mark.BOOKED else marks) | own
    filing = Filing(marks | _in_booking(context), TROUBLES | Mark.IN_BOOKING | Mark.CORRECTED)
    if any(turn.correction and turn.correction.get("corrected") for turn in standing):
        return replace(filing, added=filing.added | Mark.CORRECTED)
    return filing


def unmatched_wish(turn: TurnResult) -> Json | None:
    """What was looked for in vain: `words` that the table lacks, or `wishes` that no row meets."""
    for note in _notes(turn):
        if note.sentence in _UNKNOWN_WORDS:
            return {"domain": note.domain or turn.reply.domain, "words": note.words}
        if note.sentence == "no_match" and note.wishes:
            return {"domain": note.domain, "wishes": as_json({"": dict(note.wishes)})[""]}
    return None


def _mark_of(before: Context, turn: TurnResult, schema: Schema) -> Mark | None:
    notes, step = _notes(turn), turn.facts.booking
    sentences = {note.sentence for note in notes}
    if step and step.status == "booked":
        return Mark.BOOKED
    if _in_booking(before) and not _in_booking(turn.decision.context):
        return Mark.GAVE_UP
    if sentences & _UNANSWERED:
        return Mark.NOT_UNDERSTOOD
    reach = contact(schema)
    if "no_contact" in sentences or (reach and any(note.words == reach for note in notes)):
        return Mark.ASKED_FOR_A_PERSON
    return Mark.NO_MATCH if sentences & _NOTHING_FOUND else None


def _in_booking(context: Context) -> Mark:
    progress = context.booking
    return Mark.IN_BOOKING if progress.domain and progress.action == "book" else NO_MARKS


def _notes(turn: TurnResult) -> list[Note]:
    return [point for point in turn.decision.points if isinstance(point, Note)]
