"""A goal-driven user, who talks to the simulated system for training and to a model in self-play.

Each part of the conversation is a generator that yields what the user says and receives the
response. The user notices a wrong response and tries once more in other words, as people do.
"""

from collections.abc import Sequence
from random import Random

from slotwise.core.schema import Schema
from slotwise.simulation.booking_talk import BookingTalk
from slotwise.simulation.goals import Stock, invented_word
from slotwise.simulation.phrasebook import Phrasebook
from slotwise.simulation.search_talk import SearchTalk
from slotwise.simulation.speaker import Speaker
from slotwise.simulation.voice import Saying, Talk


class User:
    def __init__(
        self, schema: Schema, stocks: Sequence[Stock], phrasebook: Phrasebook, random: Random
    ) -> None:
        self._schema = schema
        self._stocks = stocks
        self._phrasebook = phrasebook
        self._random = random
        self.speaker = Speaker(random)

    def talk(self) -> Talk:
        random = self._random
        if random.random() < 0.12:
            yield from self.speaker.say(
                Saying(self._phrasebook.say("greet", random), action="greet")
            )
        yield from self._aside()
        wanted = 2 if random.random() < 0.45 else 1
        searches: list[SearchTalk] = []
        for stock in random.sample(self._stocks, min(wanted, len(self._stocks))):
            search = SearchTalk(stock, self._phrasebook, self.speaker, len(self._stocks) == 1)
            searches.append(search)
            for part in (search.find, self._aside, search.browse, search.ask):
                yield from part()
                if self.speaker.failure:
                    return
            if stock.domain.booking_slots and search.row and random.random() < 0.6:
                yield from BookingTalk(stock, search.row, search.wording, self.speaker).talk()
                if self.speaker.failure:
                    return
        if len(searches) > 1 and random.random() < 0.3:
            yield from searches[0].come_back()
        yield from self._aside()
        if not self.speaker.failure and random.random() < 0.6:
            yield from self.speaker.say(
                Saying(self._phrasebook.say("thanks", random), action="thanks")
            )

    def _aside(self) -> Talk:
        """Now and then, a question off the topic or one with a fixed answer."""
        random, answers = self._random, self._schema.answers
        if random.random() < 0.09:
            text = self._phrasebook.say("off topic", random, word=invented_word(random))
            yield from self.speaker.say(Saying(text, action="off_topic"))
        if answers and random.random() < min(0.07 * len(answers), 0.6):
            name = random.choice(list(answers))

            def question() -> Saying:
                opener = self._phrasebook.say("opener", random) if random.random() < 0.3 else ""
                text = f"{opener} {random.choice(answers[name].questions)}".strip()
                return Saying(text, action=f"answer {name}")

            yield from self.speaker.insist(
                "fixed answer", question, lambda r: answers[name].text in r.text
            )
