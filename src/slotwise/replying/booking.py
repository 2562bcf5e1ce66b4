"""The booking form's steps in words. Every value is a placeholder, so a user's text stays text."""

from slotwise.booking.display import placeholder_name, values_of
from slotwise.booking.period import WHEN, slots_of
from slotwise.booking.turn import Note, Progress, Step
from slotwise.core.schema import Domain, Schema
from slotwise.core.text import listing
from slotwise.replying.sentences import catalogue, say

_PREPOSITIONS = {"date": "on", "time": "at", "duration": "for", "person": "in the name of"}


def word(step: Step, schema: Schema) -> tuple[str, dict[str, str]]:
    """A template, and the text of each `[booking.NAME]` in it."""
    values = dict(step.values)
    sentences = [_Sentence(schema, note, note.about or step.about, values) for note in step.notes]
    return " ".join(one.text() for one in sentences), values


class _Sentence:
    def __init__(self, schema: Schema, note: Note, about: Progress, values: dict[str, str]) -> None:
        self.schema, self.note, self.about, self.values = schema, note, about, values
        self.name = about.domain or about.noted_for or ""
        self.domain = schema.domains.get(self.name) or Domain(slots={})
        self.shown = values_of(schema, about)

    def text(self) -> str:
        name, facts = self.note.name, dict(self.note.facts)
        if name == "question":
            return self._question(facts["slot"])
        if name == "ask_us" and self.schema.contact:
            return self._placeholder("contact", self.schema.contact)
        if name == "reason" and not facts[name].endswith((".", "!", "?")):
            facts[name] = f"{facts[name][:1].upper()}{facts[name][1:]}."
        fields = {
            field: self._placeholder(field, facts[field]) if field in facts else self._field(field)
            for field in catalogue()[f"booking_{name}"].fields
        }
        text = say(self.schema, f"booking_{name}", **fields)
        return text.replace("  ", " ").replace(" .", ".")  # where {when} is empty

    def _placeholder(self, name: str, text: str) -> str:
        """One reply may speak of several bookings, each with its own values."""
        while self.values.setdefault(name, text) != text:
            name += "_"
        return f"[booking.{name}]"

    def _value(self, name: str) -> str:
        return self._placeholder(name, self.shown[name]) if name in self.shown else ""

    def _field(self, field: str) -> str:
        label = self.schema.domain_label(self.name) if self.name in self.schema.domains else "one"
        name = (self.domain.name_slot and self._value("item")) or f"the {label}"
        count = self.about.quantity
        item = f"{count} × {name.removeprefix('the ')}" if count > 1 else name
        match field:
            case "summary":
                return self._summary(item)
            case "when":
                return " ".join(self._phrases(*WHEN).values())
            case "day":
                return next(iter(self._phrases("date").values()), "today")
        return {"label": label, "name": name, "item": item}.get(field) or self._value(field)

    def _phrases(self, *kinds: str) -> dict[str, str]:
        """Slot → "on Friday", for those whose part a preposition makes plain."""
        phrases, is_dated = {}, bool(slots_of(self.domain, "date"))
        for kind in kinds:
            names = slots_of(self.domain, kind)
            leads = [_PREPOSITIONS[kind]] if len(names) == 1 or kind == "date" else []
            if kind in ("date", "time") and names[1:] and self.about.details.keys() >= {*names[:2]}:
                leads = ["from", "to"]
            is_today = kind == "time" and not is_dated and self.about.action == "book"
            for name, lead in zip(names, leads, strict=False):
                if value := self._value(placeholder_name(name)):
                    phrases[name] = f"{'today ' * (is_today and lead != 'to')}{lead} {value}"
        return phrases

    def _summary(self, item: str) -> str:
        phrases = self._phrases(*WHEN)
        if (party := self.about.party) and not slots_of(self.domain, "number"):
            phrases[""] = f"for {party} {'person' if party == 1 else 'people'}"
        phrases |= self._phrases("person")
        pairs = [
            f"{self.domain.slot_label(name)}: {value}"
            for name in self.domain.details
            if name not in phrases and (value := self._value(placeholder_name(name)))
        ]
        return " ".join([item, *phrases.values()]) + (f" ({', '.join(pairs)})" if pairs else "")

    def _question(self, name: str) -> str:
        slot, label = self.domain.slots[name], self.domain.slot_label(name)
        if slot.question:
            return slot.question
        fields = {"slot": label.removeprefix("number of ")}
        if slot.type in (*_PREPOSITIONS, "phone", "email") and slots_of(self.domain, slot.type) == [
            name
        ]:
            kind = "units" if slot.type == "duration" and slot.unit else str(slot.type)
            fields = {"units": slot.unit or ""}
        elif slot.type == "yesno":
            kind = "yesno"
        elif slot.type == "number" and label.endswith(("s", "people", "children")):
            kind = "count"
        elif slot.type == "category" and slot.values:
            kind = "choice"
            fields["choices"] = self._placeholder(f"{name}__choices", listing(slot.values, "or"))
        else:
            kind = "several" if label.endswith("s") and not label.endswith("ss") else "one"
            fields = {"slot": label}
        return say(self.schema, f"booking_ask_{kind}", **fields)
