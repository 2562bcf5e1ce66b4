"""One user's conversation."""

import threading
import uuid
from collections import deque
from itertools import count
from typing import Any

from slotwise.assistant.reply import Reply
from slotwise.assistant.responder import Responder
from slotwise.assistant.turn import Message
from slotwise.core.errors import SlotwiseError
from slotwise.core.state import as_json
from slotwise.dialogue.base_form import Form
from slotwise.dialogue.context import Context
from slotwise.replying.compose import greeting

MOST_CHARACTERS = 1000
_MOST_UNDOS = 100


def sayable(text: str) -> str:
    if len(text) > MOST_CHARACTERS:
        raise SlotwiseError(
            f"the message has {len(text):,} characters; the limit is {MOST_CHARACTERS:,}"
        )
    # Half of a surrogate pair is no character, and neither a tokenizer nor SQL takes it.
    return text.encode(errors="replace").decode()


class Conversation:
    """Made by `Assistant.conversation`. Calls from several threads are handled in turn."""

    def __init__(self, responder: Responder, form: Form) -> None:
        self._responder = responder
        self._form = form
        self._keys = map(f"{uuid.uuid4()}/{{}}".format, count())
        self._contexts = deque([Context()], maxlen=_MOST_UNDOS + 1)
        self._lock = threading.Lock()

    @property
    def state(self) -> dict[str, dict[str, Any]]:
        """Domain → slot → value, as in a project's dialogues."""
        return as_json(self._contexts[-1].state)

    @property
    def greeting(self) -> str:
        """What to open with. It is no turn."""
        return greeting(self._responder.lexicons).text

    def send(self, text: str) -> Reply:
        text = sayable(text)
        with self._lock:
            message = Message(self._contexts[-1], text, next(self._keys), self._form)
            (result,) = self._responder.respond([message])
            if result.facts.booking and result.facts.booking.is_committed:
                self._contexts.clear()
            if result.user:
                self._contexts.append(result.context())
            return result.reply

    def undo(self) -> bool:
        """Take back the last turn. False if there is none, or if it made or changed a booking."""
        with self._lock:
            can_undo = len(self._contexts) > 1
            if can_undo:
                self._contexts.pop()
            return can_undo

    def reset(self) -> None:
        """Forget every turn. Bookings stand."""
        with self._lock:
            self._contexts = deque([Context()], maxlen=_MOST_UNDOS + 1)
