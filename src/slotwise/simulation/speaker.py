"""The part of a simulated user that speaks, listens and keeps the score."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from slotwise.simulation.voice import Response, Saying, Talk, typed


class Speaker:
    def __init__(self, random: Random) -> None:
        self.random = random
        self.heard = Response()
        self.repeats = 0
        """How often the user had to say something again."""
        self.failure: str | None = None
        """What went wrong, once the user has given up."""

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def say(self, saying: Saying) -> Talk:
        self.heard = yield replace(saying, text=typed(saying, self.random))

    def insist(
        self, aim: str, saying: Callable[[], Saying], is_met: Callable[[Response], bool]
    ) -> Talk:
        """Say it, and if the response is wrong, once more in other words."""
        yield from self.say(saying())
        yield from self.repair(aim, saying, is_met)

    def repair(
        self, aim: str, saying: Callable[[], Saying], is_met: Callable[[Response], bool]
    ) -> Talk:
        if not is_met(self.heard):
            self.repeats += 1
            yield from self.say(saying())
            if not is_met(self.heard):
                self.failure = self.failure or aim
