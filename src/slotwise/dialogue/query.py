"""From a turn's change and move to the new state and the facts.

A live conversation, an evaluation and the preparing of training examples all go through here,
so a model is trained on just the inputs that it will get.
"""

from collections.abc import Collection, Hashable

from slotwise.core.move import Move
from slotwise.core.state import Change, State, apply, difference
from slotwise.dialogue.context import Context
from slotwise.dialogue.facts import Facts, look_up
from slotwise.tables.lexicon import Lexicon, Lexicons


def query(
    context: Context,
    change: Change,
    move: Move,
    lexicons: Lexicons,
    name: str | None = None,
    taken: Collection[Hashable] = (),
) -> tuple[State, Facts]:
    """`name` is that of a row which the user named, in the move's domain."""
    state = apply(context.state, change)
    if move.domain is None:
        return state, Facts(move)
    domain, lexicon = move.domain, lexicons[move.domain]
    name_slot = lexicon.domain.name_slot
    changed = set(difference(context.state, state).get(domain, {}))
    if name_slot and name and move.verb != "another":
        state = apply(state, {domain: {name_slot: name}})
        changed.add(name_slot)
    elif name_slot and name_slot not in changed and _moves_on(state, changed, move, lexicon):
        state = apply(state, {domain: {name_slot: None}})
    slots = state.get(domain, {})
    taken = () if name_slot in slots else taken
    return state, look_up(lexicon, slots, changed, move, context.focus_on(domain), taken)


def _moves_on(state: State, changed: set[str], move: Move, lexicon: Lexicon) -> bool:
    """Whether the user has left behind the row that they named earlier."""
    slots, name_slot, table = state.get(lexicon.name, {}), lexicon.domain.name_slot, lexicon.table
    if name_slot is None or name_slot not in slots:
        return False
    is_whole_name = lexicon.known(name_slot, str(slots[name_slot])) is not None
    is_unmet = table is not None and not table.count(slots)
    bearers = 1 if table is None else table.count({name_slot: slots[name_slot]})
    if move.verb == "another" or not bearers:
        return True
    if move.verb in ("list", "pick", "lowest", "highest"):
        # "The cheapest" may mean among namesakes, or among those of a partial name.
        return (is_whole_name and bearers == 1) or is_unmet
    is_new_search = bool(changed & lexicon.domain.searchable.keys())
    is_untracked = name_slot not in lexicon.domain.tracked
    return is_new_search and (is_unmet or (is_untracked and bearers == 1))
