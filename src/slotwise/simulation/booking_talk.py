"""How a simulated user books a row, and declines, amends, cancels or books again."""

import math
from collections.abc import Mapping, Sequence

from slotwise.core.values import parse_number
from slotwise.simulation.details import Detail, draw_detail
from slotwise.simulation.goals import Stock
from slotwise.simulation.speaker import Speaker
from slotwise.simulation.voice import Response, Saying, Talk
from slotwise.simulation.wording import Wording

_CONTACTS = ("person", "phone", "email")
_SPARE_TURNS = 3


class BookingTalk:
    def __init__(
        self, stock: Stock, row: Mapping[str, str], wording: Wording, speaker: Speaker
    ) -> None:
        self._domain = stock.lexicon.name
        self._slots = stock.domain.booking_slots
        self._item = row.get(stock.domain.name_slot or "")
        quantity = stock.domain.booking.quantity
        self._in_stock = (parse_number(row.get(quantity, "")) or 0) if quantity else math.inf
        self._wording = wording
        self._speaker = speaker
        self._details: dict[str, Detail] = {}
        self._draw(list(self._slots))

    def talk(self) -> Talk:
        speaker = self._speaker
        yield from self._request()
        if speaker.failure:
            return
        if speaker.chance(0.15):
            yield from speaker.insist(
                "decline", lambda: self._saying("decline", "no"), lambda r: r.status == "declined"
            )
            return
        if speaker.chance(0.15) and (changed := self._draw(self._changeable())):
            yield from speaker.say(self._saying("correct", "", changed))
            yield from self._give_details()
        yield from self._confirm("booked" if self._in_stock else "refused")
        if not self._in_stock and not speaker.failure:
            yield from speaker.say(self._saying("decline", "no"))
        elif not speaker.failure:
            yield from self._afterwards((speaker.heard.booking or {})["reference"])

    def _afterwards(self, reference: str) -> Talk:
        speaker, draw = self._speaker, self._speaker.random.random()
        quoted = self._wording.say("reference", value=reference) if speaker.chance(0.6) else ""
        if draw < 0.2:
            yield from speaker.insist(
                "cancel",
                lambda: self._saying("cancel", "cancel", reference=quoted),
                lambda response: response.status == "confirm cancel",
            )
            yield from self._confirm("cancelled")
        elif draw < 0.4 and (changed := self._draw(self._changeable())):
            yield from speaker.say(self._saying("amend", "amend", changed, reference=quoted))
            yield from self._give_details()
            yield from self._confirm("amended")
        elif draw > 0.9 and self._in_stock > 1:
            self._draw(self._changeable())
            yield from self._request()
            yield from self._confirm("booked")

    def _request(self) -> Talk:
        speaker, wording = self._speaker, self._wording
        told = [name for name in self._slots if speaker.chance(0.25)] if speaker.chance(0.6) else []
        it = speaker.random.choice(("it", "it", "that", "that one", f"this {wording.noun()}"))
        yield from speaker.insist(
            "book", lambda: self._saying("book", "book", told, it=it), lambda r: bool(r.status)
        )
        yield from self._give_details()

    def _give_details(self) -> Talk:
        """Answer and correct until the read-back is right."""
        speaker, said = self._speaker, set[str]()
        for _ in range(len(self._slots) + _SPARE_TURNS):
            record = speaker.heard.booking or {}
            stored, asked = record.get("details", {}), speaker.heard.status.partition(" ")[2]
            wrong = [name for name, one in self._details.items() if stored.get(name) != one.meant]
            if speaker.failure or (speaker.heard.status == "confirm" and not wrong):
                return
            names = [asked] if asked in self._slots else wrong[:1]
            speaker.repeats += not names or names[0] in said or asked not in self._slots
            said.update(names)
            if asked in self._slots and speaker.chance(0.6):
                detail = self._details[asked].said
                yield from speaker.say(
                    Saying(self._wording.say("answer", what=detail), self._domain, {asked: detail})
                )
            elif asked in self._slots:
                names += [
                    name
                    for name in wrong
                    if name not in stored and name != asked and speaker.chance(0.3)
                ]
                yield from speaker.say(self._saying("details", "", names))
            else:
                yield from speaker.say(
                    self._saying(
                        "correct" if record else "book", "" if record else "book", names, it="it"
                    )
                )
        speaker.failure = "booking details"

    def _confirm(self, outcome: str) -> Talk:
        def is_done(response: Response) -> bool:
            record = response.booking or {}
            meant = {name: detail.meant for name, detail in self._details.items()}
            return (record.get("status"), record.get("item"), record.get("details")) == (
                outcome,
                self._item,
                meant,
            )

        if not self._speaker.failure:
            yield from self._speaker.insist(outcome, lambda: self._saying("yes", "yes"), is_done)

    def _changeable(self) -> list[str]:
        names = [name for name, slot in self._slots.items() if slot.type not in _CONTACTS]
        return [self._speaker.random.choice(names or list(self._slots))]

    def _draw(self, names: Sequence[str]) -> list[str]:
        """Draw new details, and return the slots whose meaning has changed."""
        before = dict(self._details)
        self._details |= {
            name: draw_detail(self._slots[name], self._speaker.random) for name in names
        }
        return [n for n in names if n not in before or before[n].meant != self._details[n].meant]

    def _saying(self, kind: str, action: str, names: Sequence[str] = (), **fields: str) -> Saying:
        parts = []
        for name in names:
            slot_type = self._slots[name].type
            is_alone = [slot.type for slot in self._slots.values()].count(slot_type) == 1
            is_typed = is_alone and slot_type in ("date", "time", "duration", "number", *_CONTACTS)
            phrase = f"detail {slot_type}" if is_typed else "detail"
            parts.append(
                self._wording.say(
                    phrase, value=self._details[name].said, slot=self._wording.slot(name)
                )
            )
        text = self._wording.say(
            kind, details=self._speaker.random.choice((" ", ", ")).join(parts), **fields
        )
        change = {name: self._details[name].said for name in names}
        return Saying(text, self._domain, change, action=action, verbatim=tuple(fields.values()))
