"""Where labellers differ, the rules that overrule the tracker follow a project's own."""

from collections.abc import Sequence

from slotwise.core.state import DONTCARE
from slotwise.labelling.labels import LabelledTurn
from slotwise.labelling.propose import propose_change
from slotwise.tables.lexicon import Lexicons

_TURNS_READ = 3000
_FEWEST_CASES = 5


def marks_indifference(turns: Sequence[LabelledTurn], lexicons: Lexicons) -> bool | None:
    """Whether "I don't mind" mostly makes an empty slot `dontcare`. `None` if it is seldom said."""
    marked = []
    for one in turns[:_TURNS_READ]:
        domain, before = one.facts.move.domain, one.context.state
        if domain is None or one.state is None:
            continue
        change = propose_change(one.reading, one.context.last_reply, before, lexicons[domain])
        marked += [
            one.state.get(domain, {}).get(slot) == DONTCARE
            for slot, said in change.items()
            if said == DONTCARE and slot not in before.get(domain, {})
        ]
    return 2 * sum(marked) > len(marked) if len(marked) >= _FEWEST_CASES else None
