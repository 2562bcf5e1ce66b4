"""Stored conversations in a project's dialogue format."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from slotwise.assistant.turn import OUT_OF_SCOPE
from slotwise.conversations.events import Event
from slotwise.conversations.store import ConversationStore
from slotwise.core.dialogue import Dialogue, Turn
from slotwise.core.template import placeholders
from slotwise.core.text import words
from slotwise.model_folder.card import Learnt

_PREDICTED = ("state", "system", "intent", "domain", "requests", "action", "commands")


def spoken(turns: Sequence[Event]) -> list[list[Event]]:
    """The turns in which the user said something, in one run for each fresh start."""
    runs = groupby(turns, lambda turn: turn.kind == "message")
    said = ([one for one in run if words(one.request["text"])] for is_talk, run in runs if is_talk)
    return [run for run in said if run]


def copy_prefix(uid: str) -> str:
    """How its dialogues' ids start. The conversation's own id may be a person's address."""
    return f"served-{uid[:12]}-"


def as_dialogue(run: Sequence[Event], learnt: Learnt) -> Dialogue:
    name = f"{copy_prefix(run[0].conversation)}{run[0].number}"
    return Dialogue(id=name, turns=tuple(_as_turn(one, learnt) for one in run))


def stored_dialogues(store: ConversationStore, learnt: Learnt) -> Iterator[Dialogue]:
    for summary in reversed(store.summaries()):
        yield from (as_dialogue(run, learnt) for run in spoken(store.turns(summary.uid)))


def _as_turn(event: Event, learnt: Learnt) -> Turn:
    if event.correction:
        return Turn.model_validate(event.correction)
    reply, trace = event.result["reply"], event.result["trace"]
    written = trace.get("written")
    is_by_code = trace.get("is_by_code") or reply["fallback"] or reply["booking"]
    is_by_code = is_by_code or any(
        one.source == "answer" for one in placeholders(reply["template"])
    )
    labels = {
        "system": reply["text"],
        "state": reply["state"],
        "intent": None if reply["intent"] == OUT_OF_SCOPE else reply["intent"],
        "domain": reply["domain"],
        "requests": trace["requests"],
        "action": (trace["action"] or "") if learnt.has_actions or written is not None else None,
        "commands": written or None,
        "scene": trace.get("scene"),
        "template": "" if is_by_code else reply["template"],
        "booking": reply["booking"] and reply["booking"]["status"],
    }
    automatic = [name for name in _PREDICTED if labels[name] is not None]
    return Turn.model_validate({"user": event.request["text"], "automatic": automatic, **labels})
