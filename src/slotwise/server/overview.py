"""How the last days went, and what visitors most often asked in vain."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from pydantic import BaseModel, Field, TypeAdapter

from slotwise.assistant.responder import Responder
from slotwise.booking.period import Clock, midnight
from slotwise.conversations.events import Json
from slotwise.conversations.finding import Finder, MarkedTurn
from slotwise.conversations.marks import Mark
from slotwise.core.state import DONTCARE, Value, operands
from slotwise.core.text import key, words
from slotwise.meaning.encoder import embed
from slotwise.replying.searches import things
from slotwise.server.schema_additions import slots_with_synonyms
from slotwise.tables.lexicon import Lexicon, Lexicons

_TURNS_READ = 1000
_WORDINGS_COMPARED = 60
_MOST_LISTED = 10
_SAME_QUESTION = 0.75
"""A cosine of the sentence encoder."""
_WISHES = TypeAdapter(dict[str, Value])


class Day(BaseModel):
    day: date
    counts: dict[str, int] = Field(description="`conversations`, and those with each mark.")


class Question(BaseModel):
    wordings: list[str] = Field(description="The commonest first.")
    count: int
    conversation: str = Field(description="The latest in which it was asked.")


class Wish(BaseModel):
    text: str
    domain: str | None
    slot: str | None
    word: str | None = Field(description="One that the table lacks, and so may be a synonym.")
    count: int = 1
    conversation: str = ""


class Overview(BaseModel):
    days: list[Day]
    questions: list[Question]
    wishes: list[Wish]


def overview(finder: Finder, responder: Responder, days: int) -> Overview:
    """What the assistant has since learnt to answer or to find is left out."""
    clock = Clock(responder.recipe.schema.timezone)
    today = clock.wall().date()
    dates = [today - timedelta(days=back) for back in range(days - 1, -2, -1)]
    starts = [clock.seconds_at(midnight(one)) for one in dates]
    unanswered = finder.turns_marked(Mark.NOT_UNDERSTOOD, starts[0], _TURNS_READ)
    unmatched = finder.turns_marked(Mark.NO_MATCH, starts[0], _TURNS_READ)
    return Overview(
        days=[
            Day(day=day, counts=finder.counts(first, last))
            for day, first, last in zip(dates, starts, starts[1:], strict=False)
        ],
        questions=_questions(unanswered, responder),
        wishes=_wishes(unmatched, responder.lexicons),
    )


def wish_of(unmatched: Json, lexicons: Lexicons) -> Wish | None:
    """A turn's stored wish, or `None` if a row meets it by now."""
    lexicon = lexicons.get(unmatched["domain"] or "")
    if (said := unmatched.get("words")) is not None:
        if lexicon and any(lexicon.known(slot, said) for slot in slots_with_synonyms(lexicon)):
            return None
        return Wish(text=f"“{said}”", domain=lexicon and lexicon.name, slot=None, word=said)
    wishes = _WISHES.validate_python(unmatched["wishes"])
    if lexicon is None or lexicon.table is None or wishes.keys() - lexicon.domain.columns.keys():
        return None
    if lexicon.table.count(wishes):
        return None
    for slot, word in _strange_words(wishes, lexicon):
        text = things(lexicon, {slot: word})
        return Wish(text=text, domain=lexicon.name, slot=slot, word=word)
    return Wish(text=things(lexicon, wishes), domain=lexicon.name, slot=None, word=None)


def _strange_words(wishes: dict[str, Value], lexicon: Lexicon) -> Iterator[tuple[str, str]]:
    assert lexicon.table is not None
    for slot in slots_with_synonyms(lexicon):
        for word in operands(wishes.get(slot, DONTCARE)):
            if word != DONTCARE and not lexicon.table.count({slot: word}):
                yield slot, word


def _questions(turns: Sequence[MarkedTurn], responder: Responder) -> list[Question]:
    alike = defaultdict(list)
    for turn in turns:
        if words(turn.text):
            alike[key(turn.text)].append(turn)
    answers, questions = responder.setup.answers, list[Question]()
    for same in sorted(alike.values(), key=len, reverse=True)[:_WORDINGS_COMPARED]:
        text = same[0].text.strip()
        if answers and (match := answers.match(text)) and match.likeness >= _SAME_QUESTION:
            continue
        cosines = embed([one.wordings[0] for one in questions]) @ embed([text])[0]
        if len(cosines) and cosines.max() >= _SAME_QUESTION:
            nearest = questions[int(cosines.argmax())]
            nearest.wordings.append(text)
            nearest.count += len(same)
        else:
            questions.append(
                Question(wordings=[text], count=len(same), conversation=same[0].conversation)
            )
    return sorted(questions, key=lambda one: -one.count)[:_MOST_LISTED]


def _wishes(turns: Sequence[MarkedTurn], lexicons: Lexicons) -> list[Wish]:
    stored = [(str(x), x, turn) for turn in turns if (x := turn.result.get("unmatched"))]
    latest = {name: (unmatched, turn) for name, unmatched, turn in reversed(stored)}
    wishes: dict[str, Wish] = {}
    for name, count in Counter(name for name, _, _ in stored).most_common(_WORDINGS_COMPARED):
        unmatched, turn = latest[name]
        if wish := wish_of(unmatched, lexicons):
            first = wish.model_copy(update={"count": 0, "conversation": turn.conversation})
            wishes.setdefault(key(wish.text), first).count += count
    return sorted(wishes.values(), key=lambda one: -one.count)[:_MOST_LISTED]
