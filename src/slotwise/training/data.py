"""From a project's dialogues to the labelled turns that a recipe is trained on."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from slotwise.core.dialogue import Dialogue
from slotwise.core.schema import Schema
from slotwise.core.state import DONTCARE, operands
from slotwise.core.template import PLACEHOLDER
from slotwise.core.text import words
from slotwise.database.sources import Tables
from slotwise.grounding.check import refusal
from slotwise.grounding.english import COMMON_WORDS
from slotwise.grounding.labels import LabelledTurn, label_turns
from slotwise.grounding.lexicon import Lexicons, build_lexicons
from slotwise.grounding.plain import is_for_plain_words
from slotwise.model_folder.card import Learnt
from slotwise.recipes.base import Labels, Outcome, View

_MOST_USER_WORDS = 5000
_MOST_ROWS_SCANNED = 20_000
_RARE_SHARE = 0.005

TrainingTurn = tuple[View, Labels]


@dataclass(frozen=True)
class TrainingData:
    turns: list[TrainingTurn]
    learnt: Learnt
    lexicons: Lexicons
    replies_left_out: int


def prepare(
    dialogues: Sequence[Dialogue], schema: Schema, tables: Tables, tasks: Collection[str]
) -> TrainingData:
    values = _harvest(dialogues, schema)
    lexicons = build_lexicons(schema, tables, values)
    labelled = [turn for dialogue in dialogues for turn in label_turns(dialogue, lexicons)]
    leaks = _rare_table_words(labelled, tables)

    turns, left_out = [], 0
    for one in labelled:
        is_sound = _has_sound_reply(one, leaks)
        left_out += one.template is not None and not is_sound and not is_for_plain_words(one.facts)
        labels = Labels(
            Outcome.of(one.facts),
            one.state if "state" in tasks else None,
            one.turn.intent if "intent" in tasks else None,
            (one.acts if is_sound else one.turn.acts) if "act" in tasks else None,
            one.template if is_sound and "response" in tasks else None,
        )
        if labels != Labels(labels.outcome):
            turns.append((View.of(one.context, one.utterance, lexicons), labels))

    every = [labels for _, labels in turns]
    present = {
        "intent": any(labels.intent is not None for labels in every),
        "state": any(labels.state is not None for labels in every),
        "act": any(labels.acts for labels in every),
        "response": any(labels.template is not None for labels in every),
    }
    if not present["act"]:
        turns = [(view, replace(labels, acts=None)) for view, labels in turns]
    said = Counter(word.key for one in labelled for word in words(one.turn.user))
    learnt = Learnt(
        tasks=tuple(task for task, is_present in present.items() if is_present),
        intents=tuple(sorted({*schema.intents, *(one.intent for one in every if one.intent)})),
        acts=tuple(sorted({act.act for labels in every for act in labels.acts or ()})),
        values=values,
        has_actions=any(one.turn.action for one in labelled),
        user_words=tuple(sorted(word for word, _ in said.most_common(_MOST_USER_WORDS))),
    )
    return TrainingData(turns, learnt, lexicons, left_out)


def _harvest(
    dialogues: Sequence[Dialogue], schema: Schema
) -> dict[str, dict[str, tuple[str, ...]]]:
    """The values that users searched for, so that they are known even where no row has them."""
    found: dict[str, dict[str, dict[str, None]]] = {}
    for turn in (turn for dialogue in dialogues for turn in dialogue.turns):
        for domain, slots in (turn.state or {}).items():
            for name, value in slots.items():
                slot = schema.domains[domain].slots[name]
                if slot.use == "search" and slot.type == "category" and value != DONTCARE:
                    seen = found.setdefault(domain, {}).setdefault(name, {})
                    seen.update(dict.fromkeys(operands(value)))
    return {d: {slot: tuple(seen) for slot, seen in slots.items()} for d, slots in found.items()}


def _has_sound_reply(one: LabelledTurn, leaks: Collection[str]) -> bool:
    """Teaching a reply that the check would refuse only teaches the model to be refused."""
    if one.template is None or is_for_plain_words(one.facts):
        return False
    if one.turn.template is None and any(word in leaks for word in _prose_words(one.template)):
        return False
    return refusal(one.template, one.facts) is None


def _rare_table_words(labelled: Sequence[LabelledTurn], tables: Tables) -> set[str]:
    """Words of names and facts that few replies use: half a name or address left in a template."""
    used = Counter(word for one in labelled for word in _prose_words(one.template or ""))
    in_tables = {
        word.key
        for table in tables.values()
        for row in table.find({}, limit=_MOST_ROWS_SCANNED)
        for name, text in row.values.items()
        if table.domain.slots[name].type == "text"
        for word in words(text)
    }
    rare = {word for word in in_tables if used[word] <= _RARE_SHARE * len(labelled)}
    return rare - COMMON_WORDS


def _prose_words(template: str) -> set[str]:
    return {word.key for word in words(PLACEHOLDER.sub(" ", template))}
