import pytest

from slotwise.core.move import Move
from slotwise.grounding.facts import Focus, look_up


@pytest.fixture
def facts_for(toy_lexicons):
    """The facts of a turn that set the whole of `state`, or else had shown the first row."""

    def facts(state, requests=(), action=None, shown=False, domain="restaurant"):
        lexicon, move = toy_lexicons[domain], Move(domain, tuple(requests), action)
        focus = Focus().showing(lexicon.table.find(state, limit=1) if shown else [])
        return look_up(lexicon, state, () if shown else set(state), move, focus)

    return facts
