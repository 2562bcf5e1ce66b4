"""The owner's correction of one turn of a dialogue, and what follows from it in later turns."""

from typing import Any

from slotwise.core.dialogue import Dialogue, Turn, WrittenValue
from slotwise.core.errors import SlotwiseError
from slotwise.core.schema import Schema
from slotwise.core.state import State, apply, difference
from slotwise.core.strict import Strict
from slotwise.project.dialogue_files import label_faults


class Correction(Strict):
    """The right labels of a turn. One that is left out stays as it is."""

    state: dict[str, dict[str, WrittenValue]] | None = None
    system: str | None = None
    domain: str | None = None
    requests: tuple[str, ...] | None = None
    action: str | None = None
    intent: str | None = None


def corrected(dialogue: Dialogue, number: int, correction: Correction) -> Dialogue:
    """`dialogue` with its turn `number`, counted from 1, put right."""
    if not 1 <= number <= len(dialogue.turns):
        raise SlotwiseError(f"there is no turn {number}; the dialogue has {len(dialogue.turns)}")
    turns, wrong = list(dialogue.turns), dialogue.turns[number - 1]
    given = {name: label for name, label in correction if label is not None}
    changed = {name: label for name, label in given.items() if label != getattr(wrong, name)}
    turns[number - 1] = right = _relabelled(wrong, changed).model_copy(
        update={
            "corrected": tuple(dict.fromkeys([*wrong.corrected, *changed])),
            "automatic": tuple(name for name in wrong.automatic if name not in given),
        }
    )
    if right.state is not None and "state" in changed:
        turns[number:] = carried(turns[number:], wrong.state or {}, right.state)
    return dialogue.model_copy(update={"turns": tuple(turns)})


def checked(dialogue: Dialogue, schema: Schema) -> Dialogue:
    """Refuses a label in words for the form in which it was typed, which has no file or line."""
    for turn in dialogue.turns:
        for fault in label_faults(turn, schema):
            raise SlotwiseError(fault)
    return dialogue


def _relabelled(turn: Turn, changed: dict[str, Any]) -> Turn:
    """With the labels that were made from the changed ones taken away."""
    follows: dict[str, Any] = {}
    if "state" in changed:
        touched = difference(turn.state or {}, changed["state"]).keys() & changed["state"].keys()
        if len(touched) == 1 and turn.domain not in changed["state"] and not turn.requests:
            follows["domain"] = touched.pop()
        if turn.action == "off_topic":
            follows["action"] = ""
    if changed.keys() & {"state", "requests", "action", "domain"}:
        follows["commands"] = None
    if "system" in changed:
        follows |= {"template": None, "spans": None, "acts": None}
    elif "system" in turn.automatic and changed.keys() - {"intent"}:
        follows |= {"template": "", "acts": None}  # it answered what the model had misheard
    return turn.model_copy(update=follows | changed)


def carried(later: list[Turn], wrong: State, right: State) -> list[Turn]:
    """A state is cumulative, so each mended slot holds until the user changes it."""
    mended = {(d, slot) for d, slots in difference(wrong, right).items() for slot in slots}
    turns = []
    for turn in later:
        state = turn.state
        if state is not None:
            mended = {(d, s) for d, s in mended if _value(state, d, s) == _value(wrong, d, s)}
            for domain, slot in sorted(mended):
                state = apply(state, {domain: {slot: _value(right, domain, slot)}})
        stale = {"template": "", "acts": None} if mended and "system" in turn.automatic else {}
        turns.append(turn.model_copy(update={"state": state, **stale}))
    return turns


def _value(state: State, domain: str, slot: str) -> WrittenValue | None:
    return state.get(domain, {}).get(slot)
