"""A goal-driven user, who talks to a system that understands perfectly, or to a model in self-play.

Each part of the conversation is a generator that yields what the user says and receives the
response. The user notices a wrong response and tries once more in other words, as people do.
"""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from slotwise.core import commands as c
from slotwise.core.errors import ProjectError
from slotwise.simulation.booking_talk import BookingTalk
from slotwise.simulation.lessons import PARTS
from slotwise.simulation.phrasebook import Phrasebook, Unsayable
from slotwise.simulation.search_talk import SearchTalk
from slotwise.simulation.speaker import Speaker, Talk
from slotwise.simulation.speech import Speech, meaning
from slotwise.simulation.subject import Subject
from slotwise.tables.lexicon import Lexicons

_IDLE_PARTS = (
    *("noun", "nouns", "few", "dozens", "hour", "dom", "nth_day"),
    *("off_topic", "chatter"),
)
"""The fields that a phrase may draw at will, since they bring no commands."""


class Users:
    """What all the users of a project share."""

    def __init__(self, lexicons: Lexicons, held_out: bool = False) -> None:
        self.subjects = [one for lexicon in lexicons.values() if (one := Subject(lexicon, {})).rows]
        if not self.subjects:
            raise ProjectError(
                "simulating dialogues needs a table with rows, and the project has none"
            )
        self.schema = self.subjects[0].lexicon.schema
        self._phrasebook = Phrasebook(
            _IDLE_PARTS, {} if held_out else self.schema.wordings, held_out
        )

    def talk(self, speaker: Speaker) -> Talk:
        """One user's conversation. `speaker` keeps its score."""
        random = speaker.random
        count = min(2 if speaker.chance(0.45) else 1, len(self.subjects))
        speeches = [self._speech(one, random) for one in random.sample(self.subjects, count)]
        first = speeches[0]
        if speaker.chance(0.12):
            yield from speaker.say(first, lambda: meaning(first.say("greet"), c.Talk("hello")))
        for speech in speeches:
            yield from self._aside(speaker, speech)
            search = SearchTalk(speech, speaker)
            for part in (search.find, search.browse, search.ask):
                yield from part()
                if speaker.failure:
                    return
            if speech.subject.details and speaker.chance(0.6):
                yield from BookingTalk(speech, speaker, search.row).talk()
                if speaker.failure:
                    return
        if speaker.chance(0.6):
            yield from speaker.say(first, lambda: meaning(first.say("thanks"), c.Talk("thanks")))

    def _speech(self, subject: Subject, random: Random) -> Speech:
        others: Sequence[Subject] = [one for one in self.subjects if one is not subject]
        return Speech(subject, self._phrasebook, PARTS, random, others=others, is_literal=True)

    def _aside(self, speaker: Speaker, speech: Speech) -> Talk:
        """Now and then, a question off the topic or one with a fixed answer."""
        if speaker.chance(0.15):
            with suppress(Unsayable):
                yield from speaker.say(
                    speech, lambda: meaning(PARTS["off_topic"](speech), c.Talk("off_topic"))
                )
        answers = self.schema.answers
        if answers and speaker.chance(min(0.1 * len(answers), 0.6)):
            name = speech.pick(list(answers))
            yield from speaker.insist(
                "fixed answer",
                speech,
                lambda: meaning(speech.pick(answers[name].questions), c.Answer(name)),
                lambda response: answers[name].text in response.text,
            )
