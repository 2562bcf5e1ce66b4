"""Which slots a reply asks about, where a person or a model worded it."""

from collections.abc import Collection

from slotwise.core.text import words
from slotwise.english.clauses import clauses
from slotwise.tables.lexicon import Lexicon

_PLACES = frozenset(
    ("area", "location", "district", "neighbourhood", "neighborhood", "region", "city", "town")
)


def questions_of(reply: str) -> str:
    return " ".join(reply[one.start : one.end] for one in clauses(reply) if one.is_question)


def slots_asked(reply: str, lexicon: Lexicon, filled: Collection[str]) -> list[str]:
    """By name, or by giving values to choose from."""
    question = questions_of(reply)
    if not question:
        return []
    offered = [slot for slot, _ in {one[:2] for one in lexicon.mentions(reply)}]
    is_where = any(word.key in ("where", "located") for word in words(question))
    ways = [
        lexicon.slots_named(question),
        place_slot(lexicon) if is_where else [],
        sorted({slot for slot in offered if offered.count(slot) > 1}),
        [found.slot for found in lexicon.mentions(question)],
    ]
    ways = [[slot for slot in way if slot in lexicon.domain.tracked] for way in ways]
    # "Which area, for thai food?" names the food too, but that is settled.
    unsettled = [[slot for slot in way if slot not in filled] for way in ways]
    return next(filter(None, [*unsettled, ways[0]]), [])


def place_slot(lexicon: Lexicon) -> list[str]:
    """The slot that "where" and "anywhere" are about, if just one is called like a place."""
    domain = lexicon.domain
    called = {slot: " ".join(domain.slot_wordings(slot)) for slot in domain.searchable}
    found = [slot for slot, text in called.items() if _PLACES & {w.key for w in words(text)}]
    return found if len(found) == 1 else []
