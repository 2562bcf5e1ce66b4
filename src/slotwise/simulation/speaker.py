"""The part of a simulated user that speaks, listens and keeps the score."""

from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any

from slotwise.core import commands as c
from slotwise.simulation.goals import Detail
from slotwise.simulation.lessons import bound
from slotwise.simulation.phrasebook import Said, Unsayable
from slotwise.simulation.speech import Speech
from slotwise.simulation.typing_noise import tidy, typed

_TRIES_AT_A_PHRASE = 200


@dataclass(frozen=True)
class Response:
    """What a user can tell from a reply. It does not hold the assistant's state."""

    text: str = ""
    rows: Sequence[Mapping[str, str]] = ()
    booking: Mapping[str, Any] | None = None

    @property
    def status(self) -> str:
        return str(self.booking["status"]) if self.booking else ""


Talk = Generator[Said, Response, None]
Wording = Callable[[], Said]


class Speaker:
    def __init__(self, random: Random) -> None:
        self.random = random
        self.heard = Response()
        self.contacts: dict[str, Detail] = {}
        """The user's name, phone and email by type, which hold for all their bookings."""
        self.meant: dict[str, str] = {}
        """Each detail of the booking under way, as the store should keep it."""
        self.repeats = 0
        """How often the user had to say something again."""
        self.failure: str | None = None
        """What went wrong, once the user has given up."""
        self._domain: str | None = None

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def say(self, speech: Speech, wording: Wording) -> Talk:
        text, commands = self._worded(speech, wording)
        self._domain = next((one.domain for one in commands if one.domain), self._domain)
        # A slip in a word of consent rightly books nothing.
        is_careful = c.has(commands, c.Affirm, c.Deny)
        text = tidy(text) if is_careful else typed(text, commands, self.random)
        self.heard = yield Said(text, commands)

    def insist(
        self, aim: str, speech: Speech, wording: Wording, is_met: Callable[[Response], bool]
    ) -> Talk:
        """Say it, and if the response is wrong, once more in other words."""
        yield from self.say(speech, wording)
        yield from self.repair(aim, speech, wording, is_met)

    def repair(
        self, aim: str, speech: Speech, wording: Wording, is_met: Callable[[Response], bool]
    ) -> Talk:
        if not is_met(self.heard):
            self.repeats += 1
            yield from self.say(speech, wording)
            if not is_met(self.heard):
                self.failure = self.failure or aim

    def _worded(self, speech: Speech, wording: Wording) -> Said:
        for _ in range(_TRIES_AT_A_PHRASE):
            speech.used, speech.names_domain = set(), False
            with suppress(Unsayable):
                return bound(speech, wording(), is_in_focus=self._domain == speech.subject.name)
        raise Unsayable
