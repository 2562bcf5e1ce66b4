"""Which slots the system has asked about, and which the user says are of no matter."""

import re
from collections.abc import Collection, Iterator, Sequence

from slotwise.english.words import sentences
from slotwise.tables.lexicon import Lexicon

_NO_MATTER = re.compile(
    r"(?i)\b(?:(?:do|does)(?: not|n['’]?t) (?:\w+ )?(?:care|mind|matter)"
    r"|(?:no|(?:not|don['’]?t) (?:\w+ )?have (?:an?|any)) (?:\w+ )?preferences?|no matter"
    r"|(?:not|isn['’]?t) (?:\w+ )?(?:important|picky|fussy|bothered|particular|an issue|a concern)"
    r"|not a factor|no (?:object|issue)|irrelevant|regardless|unimportant)\b"
)
_ANYTHING = re.compile(
    r"(?i)\b(?:any(?:thing|where|time| ?one)?(?: (?:\w+ ){0,3}(?:is|will|would|works)\b|\W*$"
    r"| (?:really|please|at all|kind|type|of (?:them|those)))|whatever|whichever(?! one)|either"
    r"|surprise me|you (?:choose|pick|decide)|up to you|open to)"
)
_NO = re.compile(r"(?i)\W*(?:no|nope|not really|not particularly|i (?:do not|don['’]?t)\W*$)(?!\w)")
_OFFERS_A_CHOICE = re.compile(r"(?i)\b(?:prefer\w*|particular|specific|certain|in mind|matter)\b")
_ANY = re.compile(
    r"(?i)\b(?:any|whatever|whichever|all|every|no (?:certain|particular|specific))"
    r" (?:(?:kind|type|sort)s? of )?$"
)
_QUESTION = re.compile(r"(?i)\?|^(?:what|which|do you|would you|is there|please (?:tell|spec))")
_PLACE = re.compile(r"(?i)\b(?:area|location|district|neighbou?rhood|region|city|town)\b")
_CLAUSE_END = re.compile(r"(?i)[.,;!?]|\b(?:but|as long as|so long as|just|though)\b")


def slots_asked(system: str, lexicon: Lexicon, filled: Collection[str]) -> list[str]:
    """The slots that a reply asks about: by name, or by giving values to choose from."""
    question = " ".join(one for one in sentences(system) if _QUESTION.search(one))
    values = {(found.slot, found.value) for found in lexicon.mentions(system)}
    offered = [slot for slot, _ in values]
    ways = [
        lexicon.slots_named(question),
        _place_slot(lexicon) if re.search(r"(?i)\b(?:where|locat\w+)\b", question) else [],
        sorted({slot for slot in offered if offered.count(slot) > 1}),
        [found.slot for found in lexicon.mentions(question)],
    ]
    ways = [[slot for slot in way if slot in lexicon.domain.tracked] for way in ways]
    # "Which area, for thai food?" names the food too, but that is settled.
    unsettled = [[slot for slot in way if slot not in filled] for way in ways]
    return next(filter(None, [*unsettled, ways[0]]), [])


def slots_waived(
    text: str, system: str, lexicon: Lexicon, asked: Sequence[str], given: Collection[str]
) -> list[str]:
    """The slots for which `text` accepts anything. `given` are those that it gives a value."""
    searched = lexicon.domain.searchable
    named = list(_named_as_free(text, lexicon))
    if re.search(r"(?i)\banywhere\b(?! (?:that|else|with|serving))", text):
        named += _place_slot(lexicon)
    if not named:
        clauses = _CLAUSE_END.split(text)
        is_free = any(_NO_MATTER.search(one) or _ANYTHING.search(one) for one in clauses)
        declines = _NO.match(text) and _OFFERS_A_CHOICE.search(system)
        if declines and not is_free:
            # "No" to "Would you prefer thai?" refuses that value, and to a yes/no slot answers it.
            named_slots = lexicon.slots_named(system)
            asked = [
                s for s in asked if s in named_slots and lexicon.domain.slots[s].type != "yesno"
            ]
        named = list(asked) if is_free or declines else []
    return [slot for slot in named if slot in searched and slot not in given]


def _place_slot(lexicon: Lexicon) -> list[str]:
    """The slot that "where" and "anywhere" are about, if just one is called like a place."""
    domain = lexicon.domain
    found = [s for s in domain.searchable if any(map(_PLACE.search, domain.slot_wordings(s)))]
    return found if len(found) == 1 else []


def _named_as_free(text: str, lexicon: Lexicon) -> Iterator[str]:
    for clause in _CLAUSE_END.split(text):
        for slot in lexicon.domain.searchable:
            for found in lexicon.slot_patterns[slot].finditer(clause):
                before, after = clause[: found.start()], clause[found.end() :]
                # "Is there any parking?" asks for some.
                asks = re.search(r"(?i)\b(?:there|have|got|know of) any $", before)
                if (_ANY.search(before) and not asks) or _is_dismissed(before, after):
                    yield slot


def _is_dismissed(before: str, after: str) -> bool:
    if earlier := _NO_MATTER.search(before):
        return not re.search(r"(?i)\b(?:i|if|want|need|like)\b", before[earlier.end() :])
    later = _NO_MATTER.search(after)
    between = after[: later.start()] if later else ""
    return bool(later) and len(between.split()) <= 3 and not re.search(r"(?i)\b(?:i|it)\b", between)
