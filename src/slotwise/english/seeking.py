"""Whether a word stands where people put the thing that they are after."""

from collections.abc import Sequence
from typing import Literal

Place = Literal["thing", "feature", "spot"]

_DETERMINERS = frozenset(("a", "an", "any", "some", "no", "me", "us", "good", "nice", "new"))
_VERBS = frozenset(
    ("need", "needs", "want", "wants", "got", "find", "sell", "stock", "prefer", "fancy", "after",
     "hire", "rent", "buy", "show", "recommend")
)  # fmt: skip
_PAIRS = frozenset(
    ("you have", "u have", "you do", "you offer", "looking for", "searching for", "is there",
     "are there", "what about", "how about", "would like", "d like", "id like", "would love",
     "interested in", "keen on")
)  # fmt: skip
_PREPOSITIONS = frozenset(("on", "in", "by", "near", "at", "up", "beside"))
_HAVING = frozenset(("with", "has"))
_AFTER_A_CHOICE = frozenset(("then", "please", "pls", "instead", "maybe", "perhaps"))
_FILLERS = frozenset(("ok", "okay", "and", "or", "so", "well", "right", "fine"))


def place_in_a_request(before: Sequence[str], after: Sequence[str]) -> Place | None:
    """From the keys of the words on either side, within the clause.

    "I need a drill" and "any drills?" seek a thing, "one with a drill" a feature, and "one by the
    drill" a spot.
    """
    if before[-1:] and before[-1] in ("the", "a") and _PREPOSITIONS.intersection(before[-2:-1]):
        return "spot"
    lead = list(before)
    while lead and lead[-1] in _DETERMINERS:
        lead.pop()
    if lead[-1:] and lead[-1] in _HAVING:
        return "feature" if lead[-1] == "has" or before[-1] in ("a", "an") else None
    if "any" in before[len(lead) :] and not _PREPOSITIONS.intersection(lead[-1:]):
        return "thing"  # whatever the verb, "any" asks whether there are some
    if (lead[-1:] and lead[-1] in _VERBS) or " ".join(lead[-2:]) in _PAIRS:
        # In "we got married" and "we got a dog", nothing is asked for.
        return None if lead[-1] == "got" and lead[-2:-1] in (["i"], ["we"], ["ve"]) else "thing"
    is_alone = set(lead) <= _FILLERS and bool(_AFTER_A_CHOICE & {*after[:1]})
    return "thing" if is_alone else None
