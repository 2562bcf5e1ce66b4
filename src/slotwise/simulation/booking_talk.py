"""How a simulated user books a row, and declines, amends or cancels."""

from collections.abc import Sequence

from slotwise.core import commands as c
from slotwise.simulation.booking_details import PERSONAL, word_detail
from slotwise.simulation.goals import Detail, draw_detail
from slotwise.simulation.phrasebook import Said
from slotwise.simulation.speaker import Response, Speaker, Talk
from slotwise.simulation.speech import Speech, meaning
from slotwise.tables.table import Row

_SPARE_TURNS = 5
_TURNED_DOWN = ("unavailable", "refused")


class BookingTalk:
    def __init__(self, speech: Speech, speaker: Speaker, row: Row) -> None:
        table = speech.subject.lexicon.table
        assert table is not None
        self._speech, self._speaker, self._item = speech, speaker, table.title(row)
        self._slots = {one.name: one for one in speech.subject.details}
        self._details: dict[str, Detail] = {}
        self._draw(list(self._slots))

    def talk(self) -> Talk:
        speech, speaker = self._speech, self._speaker
        told = [name for name in self._slots if speaker.chance(0.2)]
        yield from speaker.insist(
            "book", speech, lambda: self._request(told), lambda response: bool(response.status)
        )
        yield from self._give_details()
        if speaker.heard.status == "confirm" and speaker.chance(0.15):
            yield from self._change("correct")
        if speaker.heard.status == "confirm" and speaker.chance(0.15):
            yield from self._close("give up", c.Cancel(), "declined")
        elif speaker.heard.status == "confirm":
            yield from self._close("yes", c.Affirm(), "booked")
        if speaker.heard.status == "booked" and speaker.chance(0.2):
            yield from self._close("cancel", c.Cancel(), "confirm cancel")
            yield from self._close("yes", c.Affirm(), "cancelled")
        elif speaker.heard.status == "booked" and speaker.chance(0.25):
            yield from self._change("move")
            if speaker.heard.status == "confirm":
                yield from self._close("yes", c.Affirm(), "amended")
        if speaker.heard.status in _TURNED_DOWN and not speaker.failure:
            yield from speaker.say(speech, lambda: meaning(speech.say("no"), c.Deny()))

    def _request(self, names: Sequence[str]) -> Said:
        speech = self._speech
        said = speech.say("book", it=speech.say("it"), details=self._worded(names))
        return Said(said.text, (c.Book(), *said.commands))

    def _give_details(self) -> Talk:
        """Answer and correct until the read-back is right, or the house has rightly said no."""
        speaker, said = self._speaker, set[str]()
        for _ in range(len(self._slots) + _SPARE_TURNS):
            status, stored = speaker.heard.status, (speaker.heard.booking or {}).get("details", {})
            wrong = self._wrong(speaker.heard)
            misheard = [name for name in wrong if name in stored]
            is_over = status in _TURNED_DOWN and not misheard
            if speaker.failure or is_over or (status == "confirm" and not wrong):
                return
            verb, _, asked = status.partition(" ")
            if asked in self._slots:
                speaker.repeats += asked in said or verb == "invalid"
                said.add(asked)
                if verb == "invalid":
                    self._draw([asked])
                more = [one for one in wrong if one != asked and speaker.chance(0.15)]
                yield from self._answer(asked, more)
            else:
                speaker.repeats += 1
                yield from self._correct("correct", (misheard or wrong or list(self._slots))[0])
        speaker.failure = "booking details"

    def _answer(self, asked: str, more: Sequence[str]) -> Talk:
        def wording() -> Said:
            answer = word_detail(
                self._speech, self._slots[asked], self._details[asked].said, "answer"
            )
            return self._speech.joined(
                [answer, self._worded(more)][: 1 + bool(more)], "fragment joint"
            )

        yield from self._speaker.say(self._speech, wording)

    def _change(self, kind: str) -> Talk:
        names = [name for name, one in self._slots.items() if one.type not in (*PERSONAL, "yesno")]
        name = self._speech.pick(names) if names else None
        if name and not self._speaker.failure and self._draw([name]):
            yield from self._correct(kind, name)
            yield from self._give_details()

    def _correct(self, kind: str, name: str) -> Talk:
        speech, column, text = self._speech, self._slots[name], self._details[name].said
        is_plain = column.type in ("date", "time") and column is speech.subject.detail(column.type)

        def wording() -> Said:
            details = Said(text, (c.Amend(), c.Set(name, text)))
            named = kind if is_plain else "correct named"
            return speech.say(named, details=details, slot=speech.slot(column), reference="")

        yield from self._speaker.say(speech, wording)

    def _close(self, kind: str, command: c.Command, outcome: str) -> Talk:
        speech, speaker = self._speech, self._speaker

        def is_done(response: Response) -> bool:
            is_of_this_row = (response.booking or {}).get("item") == self._item
            is_as_meant = is_of_this_row and not self._wrong(response)
            return response.status == outcome and (is_as_meant or outcome == "declined")

        if not speaker.failure:
            yield from speaker.insist(
                outcome, speech, lambda: meaning(speech.say(kind, reference=""), command), is_done
            )

    def _wrong(self, response: Response) -> list[str]:
        """The details that the booking lacks, or holds otherwise than they were meant."""
        stored = (response.booking or {}).get("details", {})
        meant = self._speaker.meant
        return [name for name in meant if stored.get(name, "").lower() != meant[name].lower()]

    def _draw(self, names: Sequence[str]) -> bool:
        """Draw new details, and say whether their meaning has changed."""
        before = self._speaker.meant
        for column in (self._slots[name] for name in names):
            detail = draw_detail(self._speech, column)
            if column.type in PERSONAL and column.name not in self._details:
                detail = self._speaker.contacts.setdefault(column.type, detail)
            self._details[column.name] = detail
        self._speaker.meant = {name: one.meant for name, one in self._details.items()}
        return self._speaker.meant != before

    def _worded(self, names: Sequence[str]) -> Said:
        speech = self._speech
        said = [
            word_detail(speech, self._slots[one], self._details[one].said, "phrase")
            for one in names
        ]
        return speech.joined(said, "fragment joint")
