"""The `compact` recipe. It reads the schema, as OPAL reads its ontology, and writes commands.

    source   table: cabin; setting: lake, forest; price: money | state: setting = lake
             | one shown | user: in the woods [ setting = forest ]. how much?
    state:   setting = forest; ask price

Neither side grows with the dialogue, and one model serves any table.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from functools import cached_property, lru_cache
from random import Random
from typing import ClassVar

from slotwise.core import commands as c
from slotwise.core.move import Move
from slotwise.core.notation import Notation, clean, section_name, value_item
from slotwise.core.state import operands, with_operands
from slotwise.core.text import locate
from slotwise.engines.decoding import Decode, Output
from slotwise.recipes.base import Example, Labels, Lookup, Target, View
from slotwise.recipes.marked_text import marked_text
from slotwise.recipes.prompted import MOST_SYSTEM_CHARACTERS, TRACKING, Prompted
from slotwise.recipes.schema_text import domain_text, slots_shown
from slotwise.simulation.lesson import Lesson
from slotwise.understanding.reading import DomainSpan, Reading, RowSpan, read

_DOMAINS_ALWAYS_SHOWN = 2
_MOST_DOMAINS_SHOWN = 3
_LESSON_DAY = date(2030, 3, 6)
_QUESTIONS = {
    "row": "asked which",
    "proposal": "proposed a change",
    "confirm": "read back",
    "cancel": "asked to cancel",
    "change": "asked what to change",
    "reference": "asked for reference",
}

Shown = dict[str, list[str]]
"""Domain → the slots of it that the source holds."""


class Compact(Prompted):
    marks_spans: ClassVar[bool] = True
    """Turned off only to measure what the spans are worth."""

    def lesson_example(self, lesson: Lesson, random: Random | None = None) -> Example:
        """With `random`, the schema is shuffled and thinned, so that it has to be read."""
        lexicons, scene = lesson.lexicons, lesson.scene
        reading = read(lesson.user, lexicons, _LESSON_DAY, lesson.domain, scene)
        view = View(
            lesson.state, lesson.domain, (), "", reading=reading, scene=scene, lexicons=lexicons
        )
        source = self._source(view, self._shown(view, lesson.commands, random))
        commands = tuple(_in_sight(one, source) for one in lesson.commands)
        return Example(source, (Target(TRACKING, self._notation.write(commands)),))

    def phrases(self) -> Iterable[str]:
        return (*super().phrases(), *self._notation.phrases())

    def _tracking(self, view: View) -> Decode:
        shown = self._shown(view)
        slots = tuple((domain, tuple(some)) for domain, some in shown.items())
        return Decode(self._source(view, shown), TRACKING, _grammar(self._notation, slots))

    def _tracking_example(self, view: View, labels: Labels) -> tuple[str, str]:
        source = self._source(view, self._shown(view, labels.commands))
        return source, self._notation.write(labels.commands)

    def _lookup(self, output: Output) -> Lookup:
        commands = self._notation.read(output.text, output.is_whole)
        is_due = self.learnt.words_bookings and c.has(commands, c.Book)
        return Lookup(move=Move(expects_booking=is_due), commands=commands, written=output.text)

    @cached_property
    def _notation(self) -> Notation:
        return Notation(self.schema)

    def _shown(self, view: View, taught: c.Commands = (), random: Random | None = None) -> Shown:
        """The domains and slots that the state, the question and the message point to."""
        spans = view.reading.spans
        pointers: list[object] = [*spans, *taught]
        weights = Counter(name for one in spans if (name := getattr(one, "domain", None)))
        weights.update({one.domain: 5 for one in spans if isinstance(one, DomainSpan | RowSpan)})
        weights.update({name: 99 for name in (view.domain, *(x.domain for x in taught)) if name})
        ranked = sorted(view.lexicons, key=lambda name: -weights[name])
        count = max(_DOMAINS_ALWAYS_SHOWN, sum(weights[name] > 1 for name in ranked))
        kept = ranked[: min(count, _MOST_DOMAINS_SHOWN)]
        shown = {}
        for name in (name for name in view.lexicons if name in kept):
            own = (one for one in pointers if getattr(one, "domain", None) in (name, None))
            slots = {view.scene.slot, *view.state.get(name, ())}
            slots |= {getattr(one, "slot", None) for one in own}
            shown[name] = slots_shown(view.lexicons[name], set(filter(None, slots)), random)
        return shown

    def _source(self, view: View, shown: Shown) -> str:
        reading = view.reading if self.marks_spans else Reading(view.reading.text)
        parts = [domain_text(view.lexicons[name], slots) for name, slots in shown.items()]
        parts += [f"state: {self._state_text(view)}", self._scene_text(view)]
        if view.scene.system:
            parts.append(f"system: {clean(view.scene.system[-MOST_SYSTEM_CHARACTERS:])}")
        parts.append(f"user: {marked_text(reading, self._notation, shown)}")
        return " | ".join(filter(None, parts))

    def _state_text(self, view: View) -> str:
        """The domain in focus comes last. Names are left out, since code keeps the row."""
        items = []
        for name in [*(one for one in view.state if one != view.domain), view.domain]:
            if name is None:
                continue
            domain, names = view.lexicons[name].domain, self._notation.names[name]
            items += [section_name(name)] if len(view.lexicons) > 1 else []
            items += [
                value_item(names[slot], value)
                for slot, value in view.state.get(name, {}).items()
                if slot != domain.name_slot
            ]
        return "; ".join(items) or "none"

    def _scene_text(self, view: View) -> str:
        scene = view.scene
        names = self._notation.names.get(view.domain or next(iter(view.lexicons), ""), {})
        asked = f"asked {names[scene.slot]}" if scene.slot in names and scene.slot else ""
        parts = (
            ("", "one shown", "several shown")[min(scene.shown, 2)],
            scene.booking and f"booking {scene.booking}",
            "" if scene.system else _QUESTIONS.get(scene.question, asked),
        )
        return "; ".join(filter(None, parts))


def _in_sight(command: c.Command, source: str) -> c.Command:
    """A value that the source does not hold is taught in the user's own words."""
    if not isinstance(command, c.Set) or not command.words:
        return command
    values, said = operands(command.value), command.words.split(" | ")
    if len(values) != len(said):
        return command
    kept = (one if locate(one, source) else other for one, other in zip(values, said, strict=True))
    return replace(command, value=with_operands(command.value, tuple(kept)))


@lru_cache(maxsize=256)
def _grammar(notation: Notation, shown: tuple[tuple[str, tuple[str, ...]], ...]) -> str:
    return notation.grammar(dict(shown))
