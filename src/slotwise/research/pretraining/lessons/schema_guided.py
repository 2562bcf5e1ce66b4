"""Schema-Guided's training dialogues as lessons. Homes, Travel and the dev split are never read."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Self

from slotwise.core import commands as c
from slotwise.core.scene import Scene
from slotwise.core.state import DONTCARE, State, apply
from slotwise.importers.source import Source, expecting
from slotwise.research.pretraining.lessons.acts import Act, Speech, Turn, commands_of
from slotwise.research.pretraining.lessons.services import (
    Draft,
    Service,
    draft,
    lexicons_of,
    nouns_of,
    role_of,
)
from slotwise.simulation.lesson import Lesson

SHARDS = "train/dialogues_*.json"
HELD_OUT_SERVICES = ("Homes", "Travel")
_REWORDINGS = range(1, 6)
_OUR_SCENES = 1 / 3
_SEVERAL_DOMAINS = 0.3
_SMALL_TALK_KEPT = 0.2  # two turns in five are thanks, a yes or a no, and they are soon learnt
_INDIFFERENT = 0.15
# Model-written. The corpus's users never answer a question with "I don't mind".
_INDIFFERENCE = (
    "i don't care", "doesn't matter", "it doesn't matter", "any", "any is fine", "any will do",
    "no preference", "i have no preference", "i don't mind", "i don't have a preference",
    "whatever you have", "not fussed", "no, i don't care", "it does not matter to me", "anything",
    "no, any is ok", "not really, you choose", "i'm open to anything", "that isn't important",
    "any {}", "any {} is fine", "i don't care about the {}", "the {} doesn't matter",
    "no particular {}", "i'm not picky about {}", "no, {} is not important",
)  # fmt: skip

Dialogue = Sequence[Turn]


@dataclass(frozen=True)
class SchemaGuided:
    services: Mapping[str, Service]
    entries: Sequence[Dialogue]

    @classmethod
    def read(cls, corpus: Source, rewordings: Source) -> Self:
        dialogues = []
        for shard in corpus.parts(SHARDS, unless="v?/train/*"):
            with expecting("sgd", corpus.place(shard)):
                dialogues += [
                    [_turn(turn) for turn in entry["turns"]]
                    for entry in corpus.json(shard)
                    if not any(name.startswith(HELD_OUT_SERVICES) for name in entry["services"])
                ]
        schemas = [corpus.json("train/schema.json")]
        schemas += [rewordings.json(f"v{number}/train/schema.json") for number in _REWORDINGS]
        return cls(_services(schemas, dialogues), dialogues)

    def lessons(self, dialogue: Dialogue, random: Random) -> Iterator[Lesson]:
        """Under a new schema: that of one of its services, or now and then of them all."""
        names = sorted({act.service for turn in dialogue for act in turn.acts} & {*self.services})
        if names and random.random() > _SEVERAL_DOMAINS:
            names = [random.choice(names)]
        drafts, named = dict[str, Draft](), _values([dialogue])
        for name in names:
            taken = [one.name for one in drafts.values()]
            drafts[name] = draft(self.services[name], named[name], random, taken)
        if not drafts:
            return
        lesson, system = Lesson(lexicons_of(drafts.values()), "", ()), Turn("", ())
        for turn, reply in zip(dialogue[::2], dialogue[1::2], strict=True):
            if not all(act.service in drafts for act in turn.acts):
                lesson, system = replace(lesson, scene=Scene()), Turn("", ())
                continue
            speech = Speech(turn, system, drafts, lesson.lexicons, lesson.scene)
            commands = commands_of(speech)
            if commands:
                taught = replace(lesson, user=turn.text, commands=commands)
                is_small_talk = all(isinstance(x, c.Talk | c.Affirm | c.Deny) for x in commands)
                if not is_small_talk or random.random() < _SMALL_TALK_KEPT:
                    yield _with_reply(taught, system, random)
            if random.random() < _INDIFFERENT and (other := _indifferent(lesson, system, random)):
                yield _with_reply(other, system, random)
            table = drafts.get(reply.acts[0].service, drafts[turn.acts[-1].service])
            scene = _scene(lesson.scene, commands, reply, table)
            lesson = replace(lesson, state=_after(lesson, commands), domain=table.name, scene=scene)
            system = reply


def _turn(turn: Mapping[str, Any]) -> Turn:
    acts = [
        Act(frame["service"], act["act"], act["slot"], act["values"], act["canonical_values"])
        for frame in turn["frames"]
        for act in frame["actions"]
    ]
    return Turn(turn["utterance"], acts)


def _services(schemas: Sequence[Any], dialogues: Sequence[Dialogue]) -> dict[str, Service]:
    wished = defaultdict(set)
    for act in (act for dialogue in dialogues for turn in dialogue[::2] for act in turn.acts):
        if act.kind == "INFORM":
            wished[act.service].add(act.slot)
    services, known = {}, _values(dialogues)
    for versions in zip(*schemas, strict=True):
        name = versions[0]["service_name"]
        if not nouns_of(name):
            continue
        slots = zip(*(version["slots"] for version in versions), strict=True)
        rewordings = {same[0]["name"]: [one["name"] for one in same] for same in slots}
        roles = {slot: role_of(name, slot) for slot in rewordings}
        values = {slot: sorted(some) for slot, some in known[name].items()}
        is_bookable = not name.startswith(("Media", "Music", "Weather"))
        services[name] = Service(
            name, nouns_of(name), roles, rewordings, values, wished[name], is_bookable
        )
    return services


def _values(dialogues: Sequence[Dialogue]) -> dict[str, dict[str, set[str]]]:
    """By service and slot."""
    values: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for act in (act for dialogue in dialogues for turn in dialogue for act in turn.acts):
        values[act.service][act.slot].update(one for one in act.values if one != DONTCARE)
    return values


def _after(lesson: Lesson, commands: c.Commands) -> State:
    state = lesson.state
    for one in c.of_kind(c.Set, commands):
        state = apply(state, {one.domain or "": {one.slot: one.value}})
    return state


def _scene(before: Scene, commands: c.Commands, reply: Turn, table: Draft) -> Scene:
    """The scene that our own code would give with a reply of these acts."""
    kinds = {act.kind for act in reply.acts}
    asked = [table.slots.get(act.slot) for act in reply.acts if act.kind == "REQUEST"]
    scene = Scene(1 if "OFFER" in kinds else before.shown, before.booking)
    if c.has(commands, c.Find) or "NOTIFY_FAILURE" in kinds:
        scene = Scene(int("OFFER" in kinds))
    if not table.domain.booking_slots:
        return replace(scene, question="slot", slot=asked[0]) if any(asked[:1]) else scene
    if "CONFIRM" in kinds or {"NOTIFY_FAILURE", "OFFER"} <= kinds:
        return Scene(1, "open", "confirm")
    if "NOTIFY_SUCCESS" in kinds:
        return Scene(1, "made")
    if any(asked[:1]):
        is_open = scene.shown and asked[0] in table.domain.booking_slots
        return Scene(scene.shown, "open" if is_open else scene.booking, "slot", asked[0])
    return scene


def _with_reply(lesson: Lesson, system: Turn, random: Random) -> Lesson:
    """Code asks for one slot and suggests no value, so any other question keeps its text."""
    asked = [act for act in system.acts if act.kind == "REQUEST"]
    needs_text = len(asked) > 1 or any(len(act.said) == 1 for act in asked)
    if not needs_text and random.random() < _OUR_SCENES:
        return lesson
    # After a recorded reply, code may know what is in view, and never what was asked.
    shown = lesson.scene.shown if random.random() < 0.7 else 0
    booking = lesson.scene.booking if random.random() < 0.3 else ""
    return replace(lesson, scene=Scene(shown, booking, system=system.text))


def _indifferent(lesson: Lesson, system: Turn, random: Random) -> Lesson | None:
    """Another answer to the system's question, if that is for one column."""
    slot = lesson.scene.slot
    if not slot or len(system.acts) > 1:
        return None
    domain = lesson.lexicons[lesson.domain or ""].domain
    if slot not in domain.searchable or slot == domain.name_slot:
        return None
    text = random.choice(_INDIFFERENCE).format(domain.slot_label(slot)) + random.choice(("", "."))
    return replace(lesson, user=text, commands=(c.Set(slot, DONTCARE, domain=lesson.domain),))
