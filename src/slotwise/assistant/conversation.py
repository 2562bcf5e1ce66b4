"""One user's conversation."""

import threading
from collections import deque
from collections.abc import Callable
from typing import Any

from slotwise.assistant.reply import Reply
from slotwise.assistant.turn import TurnResult
from slotwise.core.errors import SlotwiseError
from slotwise.core.state import as_json
from slotwise.grounding.context import Context

MOST_CHARACTERS = 1000
_MOST_UNDOS = 100


class Conversation:
    """Made by `Assistant.conversation`. Calls from several threads are handled in turn."""

    def __init__(self, respond: Callable[[Context, str], TurnResult]) -> None:
        self._respond = respond
        self._contexts = deque([Context()], maxlen=_MOST_UNDOS + 1)
        self._lock = threading.Lock()

    @property
    def state(self) -> dict[str, dict[str, Any]]:
        """Domain → slot → value, as in a project's dialogues."""
        return as_json(self._contexts[-1].state)

    def send(self, text: str) -> Reply:
        if len(text) > MOST_CHARACTERS:
            raise SlotwiseError(
                f"the message has {len(text):,} characters; the limit is {MOST_CHARACTERS:,}"
            )
        # Half of a surrogate pair is no character, and neither a tokenizer nor SQL takes it.
        text = text.encode(errors="replace").decode()
        with self._lock:
            result = self._respond(self._contexts[-1], text)
            if result.utterance:
                self._contexts.append(result.context())
            return result.reply

    def undo(self) -> bool:
        """Take back the last turn. False if there is none to take back."""
        with self._lock:
            can_undo = len(self._contexts) > 1
            if can_undo:
                self._contexts.pop()
            return can_undo

    def reset(self) -> None:
        """Forget every turn."""
        with self._lock:
            self._contexts = deque([Context()], maxlen=_MOST_UNDOS + 1)
