"""Running the assistant over a corpus, and the file that holds what it said."""

import gzip
import json
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pydantic import Field

from slotwise.assistant.responder import Message, Responder
from slotwise.assistant.turn import TurnResult
from slotwise.core.dialogue import Dialogue, WrittenValue
from slotwise.core.schema import Strict
from slotwise.core.template import substitute
from slotwise.files import replacing
from slotwise.grounding.act import rehearsal
from slotwise.grounding.context import Context

_DIALOGUES_AT_ONCE = 64


class Heard(NamedTuple):
    """All that a prediction is given of a corpus turn. It has no room for a label."""

    system_before: str
    user: str


class Predicted(Strict):
    """One turn in the standard MultiWOZ evaluator's format, which ignores the last three keys."""

    response: str
    """Delexicalised, with a bare `[slot]` whatever the value's source."""
    state: dict[str, dict[str, WrittenValue]] = Field(default_factory=dict)
    active_domains: tuple[str, ...] = ()
    intent: str | None = None
    matches: int | None = None
    fallback: bool = False


Predictions = Mapping[str, Sequence[Predicted]]


def hear(dialogue: Dialogue) -> list[Heard]:
    before = ["", *(turn.system or "" for turn in dialogue.turns)]
    return [Heard(system, turn.user) for system, turn in zip(before, dialogue.turns, strict=False)]


def predict(
    responder: Responder,
    dialogues: Mapping[str, Sequence[Heard]],
    on_turns: Callable[[int], None] = lambda _: None,
) -> dict[str, list[Predicted]]:
    """Each turn starts from the assistant's own state and the corpus's earlier replies."""
    predictions: dict[str, list[Predicted]] = {name: [] for name in dialogues}
    actor = rehearsal(responder.recipe.schema, responder.tables)
    waiting = list(dialogues)[::-1]
    active: dict[str, TurnResult | None] = {}
    while waiting or active:
        while waiting and len(active) < _DIALOGUES_AT_ONCE:
            active[waiting.pop()] = None
        messages = []
        for name, last in active.items():
            turn = len(predictions[name])
            heard = dialogues[name][turn]
            context = last.context(heard.system_before) if last else Context()
            messages.append(Message(context, heard.user, f"{name}/{turn}", actor))
        for name, result in zip(list(active), responder.respond(messages), strict=True):
            predictions[name].append(_predicted(result))
            active[name] = result
            if len(predictions[name]) == len(dialogues[name]):
                del active[name]
        on_turns(len(messages))
    return predictions


def bare(template: str) -> str:
    return substitute(template, lambda one: f"[{one.slot or one.source}]")


def write_predictions(path: Path, predictions: Predictions) -> None:
    """Write JSON, gzipped if `path` ends in .gz."""
    turns = {
        name: [turn.model_dump(mode="json", exclude_none=True) for turn in dialogue]
        for name, dialogue in predictions.items()
    }
    data = json.dumps(turns, ensure_ascii=False, indent=1).encode()
    with replacing(path) as scratch:
        scratch.write_bytes(gzip.compress(data, mtime=0) if path.suffix == ".gz" else data)


def _predicted(result: TurnResult) -> Predicted:
    reply = result.reply
    return Predicted(
        response=bare(reply.template),
        state=result.state,
        active_domains=(reply.domain,) if reply.domain else (),
        intent=reply.intent,
        matches=reply.matches,
        fallback=reply.fallback,
    )
