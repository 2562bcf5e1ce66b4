"""Single messages with their settings and commands, labelled by construction, for any project."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from random import Random

from slotwise.core import commands as c
from slotwise.core.errors import ProjectError
from slotwise.core.scene import Scene
from slotwise.core.state import DONTCARE, State
from slotwise.simulation import amendments, booking_details, questions, searches, wishes
from slotwise.simulation.lesson import Lesson
from slotwise.simulation.phrasebook import Phrasebook, Said, Unsayable
from slotwise.simulation.settings import BOOKING, SEARCHING, as_logged, setting, wishes_so_far
from slotwise.simulation.speech import Speech
from slotwise.simulation.subject import Subject, Voices
from slotwise.simulation.typing_noise import tidy, typed
from slotwise.tables.lexicon import Lexicons

PARTS = searches.PARTS | questions.PARTS | booking_details.PARTS | amendments.PARTS
_LOGGED_SHARE = 0.15
_LONGEST_MESSAGE = 300
_UNBOUND = (c.Talk, c.Answer, c.Affirm, c.Deny)
_NEED_NO_DOMAIN = (*_UNBOUND, c.Cancel, c.Recall, c.Amend)


def lessons(lexicons: Lexicons, random: Random, voices: Voices | None = None) -> Iterator[Lesson]:
    """As many lessons as are taken."""
    teacher = Teacher(lexicons, random, voices)
    while True:
        yield teacher.lesson()


class Teacher:
    """Draws the lessons of one project."""

    def __init__(self, lexicons: Lexicons, random: Random, voices: Voices | None = None) -> None:
        if not lexicons:
            raise ProjectError("simulating messages needs a domain, and the project has none")
        self.lexicons = lexicons
        self.subjects = {
            name: Subject(lexicon, (voices or {}).get(name, {}))
            for name, lexicon in lexicons.items()
        }
        self._random = random
        wordings = next(iter(lexicons.values())).schema.wordings
        self._phrasebook = Phrasebook(PARTS, wordings) if wordings else _plain_phrasebook()

    def lesson(self) -> Lesson:
        while True:
            speech = self.speech(self._random.choice(list(self.subjects)))
            moments = SEARCHING | BOOKING if speech.subject.details else SEARCHING
            moment = self._random.choices(list(moments), list(moments.values()))[0]
            # Several tries at one moment, so that moments with many demands come no less often.
            for _ in range(5):
                with suppress(Unsayable):
                    return self._lesson(setting(speech, moment), moment)

    def speech(self, domain: str) -> Speech:
        others = [one for name, one in self.subjects.items() if name != domain]
        return Speech(self.subjects[domain], self._phrasebook, PARTS, self._random, others=others)

    def placed(self, speech: Speech, moment: str, said: Said) -> Lesson:
        """The lesson of a message that was said at `moment`."""
        scene = speech.scene
        if moment != "start" and not scene.system and speech.chance(_LOGGED_SHARE):
            scene = as_logged(speech, moment)
        state: State = {speech.subject.name: dict(speech.wanted)} if speech.wanted else {}
        spoken_of = {command.domain for command in said.commands}
        for other in speech.others:
            is_earlier = moment != "start" and other.name not in spoken_of and speech.chance(0.3)
            if is_earlier and (earlier := wishes_so_far(self.speech(other.name))):
                state = {other.name: earlier} | state
        text = typed(said.text, said.commands, self._random)
        if not text or len(text) > _LONGEST_MESSAGE:
            raise Unsayable
        focus = None if moment == "start" else speech.subject.name
        scene = replace(scene, system=tidy(scene.system)) if scene.system else scene
        return Lesson(self.lexicons, text, said.commands, state, focus, scene)

    def _lesson(self, speech: Speech, moment: str) -> Lesson:
        if speech.others and moment in ("start", "offer", "list", "made") and speech.chance(0.3):
            said = self._of_another_domain(speech, moment)
        elif moment == "search" and speech.chance(0.25):
            speech, said = self._suggestion(speech)
        else:
            said = bound(speech, speech.say(f"at {moment}"), is_in_focus=moment != "start")
        return self.placed(speech, moment, self.padded(speech, moment, said))

    def padded(self, speech: Speech, moment: str, said: Said) -> Said:
        """Real business, now and then among courtesies and chatter that mean nothing."""
        if all(isinstance(one, _UNBOUND) for one in said.commands):
            return said
        return speech.say("first message" if moment == "start" else "message", message=said)

    def _of_another_domain(self, speech: Speech, moment: str) -> Said:
        other = self.speech(speech.pick(speech.others).name)
        if speech.chance(0.6) and moment != "start":
            return bound(other, other.say("switch"), is_in_focus=False)
        kind = "first of two" if moment == "start" else f"before switch {moment}"
        first = bound(speech, speech.say(kind), is_in_focus=moment != "start")
        second = bound(other, other.say("second of two"), is_in_focus=False)
        return speech.joined([first, second], "space")

    def _suggestion(self, speech: Speech) -> tuple[Speech, Said]:
        """A person's reply suggests a value, which enters the state only if it is accepted."""
        column = speech.take([one for one in speech.subject.wishable if not one.is_ordered])
        value = wishes.draw(speech, column)
        if value == DONTCARE or not isinstance(value, str):
            raise Unsayable
        offer = searches.thing(speech, [(column, value)])
        system = speech.text("system suggestion", value=offer.text)
        speech = replace(speech, scene=Scene(system=system))
        said = speech.say("at suggestion", taken=Said("", offer.commands))
        return speech, bound(speech, said, is_in_focus=True)


def bound(speech: Speech, said: Said, is_in_focus: bool) -> Said:
    """`said` with each command once and in its domain, and `Find` only where nothing else is."""
    commands = list(dict.fromkeys(said.commands))
    details = {one.name for one in speech.subject.details} - {speech.subject.party}
    if any(
        not isinstance(one, (*_UNBOUND, c.Find)) and getattr(one, "slot", None) not in details
        for one in commands
    ):
        commands = [one for one in commands if not isinstance(one, c.Find)]
    if speech.others and not is_in_focus and not speech.names_domain:
        if not all(
            isinstance(one, _NEED_NO_DOMAIN) and not getattr(one, "slot", None) for one in commands
        ):
            raise Unsayable  # nothing in the message tells which domain it is about
        return Said(said.text, tuple(commands))
    name = speech.subject.name
    return Said(
        said.text,
        tuple(one if isinstance(one, _UNBOUND) else replace(one, domain=name) for one in commands),
    )


@cache
def _plain_phrasebook() -> Phrasebook:
    return Phrasebook(PARTS)
