"""A corpus's turns as a recipe reads them in pre-training, where there is no table to query."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace

from slotwise.core.dialogue import COUNT_SLOT, Dialogue, Turn
from slotwise.core.move import Move
from slotwise.core.schema import Schema
from slotwise.core.state import State, Value, difference
from slotwise.core.template import COUNT, Placeholder
from slotwise.core.text import key
from slotwise.dialogue.context import Exchange, Said
from slotwise.labelling.labels import label_turns
from slotwise.recipes.base import Labels, Outcome, View
from slotwise.tables.lexicon import Lexicons


def labelled_turns(
    dialogue: Dialogue, schema: Schema, tasks: Collection[str], delexicalises: bool
) -> Iterator[tuple[View, Labels]]:
    """Each turn with just the labels that its corpus gives, of those that `tasks` asks for."""
    state: State = {}
    domain = next(iter(schema.domains)) if len(schema.domains) == 1 else None
    history: tuple[Exchange, ...] = ()
    replies: tuple[Said, ...] = ()
    for turn in dialogue.turns:
        view = View(state, domain if history else None, history, turn.user, replies)
        state = state if turn.state is None else _tracked(turn.state, schema)
        domain = turn.domain or next(reversed(difference(view.state, state)), domain)
        askable = schema.domains[domain].columns if domain else {}
        requests = tuple(slot for slot in askable if slot in (turn.requests or ()))
        reply = turn.system or ""
        learnt = _template(turn, state.get(domain or "", {})) if delexicalises else reply
        yield (
            view,
            Labels(
                Outcome(Move(domain, requests, turn.action or None)),
                state if "state" in tasks and turn.state is not None else None,
                turn.intent if "intent" in tasks else None,
                turn.acts if "act" in tasks else None,
                learnt if "response" in tasks and learnt and turn.template != "" else None,
            ),
        )
        history, replies = (*history, Exchange(turn.user, reply)), (*replies, Said(domain, reply))


def with_commands(
    turns: Iterable[tuple[View, Labels]], dialogue: Dialogue, lexicons: Lexicons
) -> Iterator[tuple[View, Labels]]:
    """The dialogue's `turns`, with the spans that `compact` reads and the commands it writes."""
    for (view, labels), one in zip(turns, label_turns(dialogue, lexicons), strict=True):
        view = replace(view, reading=one.reading, scene=one.context.scene, lexicons=lexicons)
        yield view, replace(labels, commands=one.commands)


def _tracked(state: State, schema: Schema) -> State:
    kept = {
        name: {slot: one for slot, one in slots.items() if slot in schema.domains[name].tracked}
        for name, slots in state.items()
    }
    return {name: slots for name, slots in kept.items() if slots}


def _template(turn: Turn, wanted: Mapping[str, Value]) -> str:
    """The reply with a placeholder for each value that the corpus marks in it."""
    if turn.template is not None:
        return turn.template
    text = turn.system or ""
    end = len(text)
    for span in sorted(turn.spans or (), key=lambda span: -span.start):
        if span.end <= end:
            is_echo = key(text[span.start : span.end]) == key(str(wanted.get(span.slot, "")))
            placeholder = Placeholder("state" if is_echo else "row", span.slot)
            written = COUNT if span.slot == COUNT_SLOT else placeholder
            text, end = f"{text[: span.start]}{written}{text[span.end :]}", span.start
    return text
