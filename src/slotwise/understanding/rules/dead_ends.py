"""Rules that take back a guess which would leave the user with nothing."""

from slotwise.core import commands as c
from slotwise.core.state import DONTCARE, Value
from slotwise.tables.lexicon import Lexicon
from slotwise.understanding.evidence import Evidence
from slotwise.understanding.reading import DomainSpan, ValueSpan


def leave_the_unfit_row(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """An offer is not taken up by a message that wishes for what the row lacks."""

    def is_unfit(guess: c.Name) -> bool:
        lexicon = evidence.lexicons.get(guess.domain or "")
        if guess.words or lexicon is None or lexicon.table is None:
            return False
        wishes = _wishes(commands, lexicon) | {lexicon.domain.name_slot or "": guess.name}
        return len(wishes) > 1 and not lexicon.table.count(wishes)

    return tuple(one for one in commands if not (isinstance(one, c.Name) and is_unfit(one)))


def widen_the_noun(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """Where "hotel" is a type and also the word for any row, it never empties a search."""
    reading, lexicon = evidence.reading, evidence.lexicon
    if lexicon is None or lexicon.table is None:
        return commands
    values = [one for one in reading.all(ValueSpan) if one.domain == lexicon.name]
    for wish in (one for one in c.of_kind(c.Set, commands) if one.domain == lexicon.name):
        own = [one for one in values if one.slot == wish.slot]
        is_the_noun = own and all(
            one.value == wish.value and reading.at(DomainSpan, one.start, one.end) for one in own
        )
        # "A hotel, then" after guest houses, and "of the type hotel", both mean the type.
        earlier = evidence.wishes(lexicon.name)
        if not is_the_noun or wish.slot in earlier or evidence.names(lexicon.name, wish.slot):
            continue
        wishes = earlier | _wishes(commands, lexicon)
        if not lexicon.table.count(wishes) and lexicon.table.count(wishes | {wish.slot: DONTCARE}):
            return tuple(one for one in commands if one is not wish)
    return commands


def _wishes(commands: c.Commands, lexicon: Lexicon) -> dict[str, Value]:
    own = (one for one in c.of_kind(c.Set, commands) if one.domain == lexicon.name)
    return {one.slot: one.value for one in own if one.slot in lexicon.domain.columns}
