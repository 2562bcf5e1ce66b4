"""From a project's dialogues to the labelled turns that a recipe is trained on."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from slotwise.core.dialogue import Dialogue
from slotwise.core.schema import Schema
from slotwise.core.text import words
from slotwise.dialogue.context import Context, Said, with_template
from slotwise.labelling.delexicalise import delexicalise
from slotwise.labelling.labels import LabelledTurn, label_turns
from slotwise.model_folder.card import Learnt
from slotwise.recipes.base import Labels, Outcome, Recipe, View
from slotwise.recipes.compact import Compact
from slotwise.replying.naming import as_named_in
from slotwise.tables.lexicon import Lexicons, build_lexicons
from slotwise.tables.sources import Tables
from slotwise.training.corrections import corrected_turns, taught_values
from slotwise.training.harvest import harvest
from slotwise.training.label_habits import marks_indifference
from slotwise.training.replies import REPLIES_FOR_A_VOICE, reply_weights

_MOST_USER_WORDS = 5000
_MANY_TURNS = 500

TrainingTurn = tuple[View, Labels]


@dataclass(frozen=True)
class TrainingData:
    real: list[TrainingTurn]
    simulated: list[TrainingTurn]
    learnt: Learnt
    lexicons: Lexicons
    replies_left_out: int
    corrected: list[TrainingTurn]
    """Those of `real` that the owner has put right."""
    too_few_replies: int
    """How many sound replies there are, if that is too few to learn to word replies."""


def prepare(
    real: Sequence[Dialogue],
    simulated: Sequence[Dialogue],
    schema: Schema,
    tables: Tables,
    tasks: Collection[str],
    *,
    recipe: type[Recipe] = Compact,
    check_replies: bool = True,
    is_rehearsed: bool = False,
) -> TrainingData:
    """`is_rehearsed` says that lessons will teach the state too."""
    tasks = set(tasks) & set(recipe.tasks)
    # Only from real users: simulated ones invent values.
    values = harvest(real, schema, tables)
    lexicons = build_lexicons(schema, tables, values)
    reads_bookings = (
        recipe.predicts_moves and {"state", "response"} <= tasks and _logs_bookings(real, schema)
    )
    labelled = [turn for one in real for turn in _replay(one, lexicons, recipe, reads_bookings)]
    made_up = [turn for one in simulated for turn in _replay(one, lexicons, recipe)]
    if check_replies and tasks & {"act", "response"}:
        weights = reply_weights(labelled, tables)
    else:
        weights = [float(bool(one.template)) for one in labelled]
    left_out = sum(bool(one.template) and not w for one, w in zip(labelled, weights, strict=True))
    # A model that words replies words all of them. From a few it would learn to say only those.
    replies = sum(map(bool, weights))
    lacks_voice = (bool(simulated) or is_rehearsed) and replies < REPLIES_FOR_A_VOICE
    tasks -= {"act", "response"} if lacks_voice else set()
    writes_commands = issubclass(recipe, Compact)
    has_actions = (
        recipe.predicts_moves
        and not writes_commands
        and any(one.turn.action for one in labelled + made_up)
    )
    names_rows = reads_bookings and not has_actions
    if names_rows:
        labelled = [replace(one, facts=as_named_in(one.template, one.facts)) for one in labelled]
    real_turns = _training_turns(labelled, weights, tasks, lexicons, recipe)
    simulated_turns = _training_turns(
        made_up, [0.0] * len(made_up), tasks - {"act"}, lexicons, recipe
    )

    every = [labels for _, labels in real_turns + simulated_turns]
    present = {
        "intent": any(labels.intent is not None for labels in every),
        "state": is_rehearsed or any(labels.state is not None for labels in every),
        "act": any(labels.acts is not None for labels in every),
        "response": any(labels.template is not None for labels in every),
    }
    texts = [] if has_actions or writes_commands else [one.turn.user for one in labelled + made_up]
    said = Counter(word.key for text in texts for word in words(text) if word.key.isalpha())
    learnt = Learnt(
        tasks=tuple(task for task, is_present in present.items() if is_present),
        intents=tuple(sorted({*schema.intents, *(one.intent for one in every if one.intent)})),
        acts=tuple(sorted({act.act for labels in every for act in labels.acts or ()})),
        values=values,
        taught=taught_values(labelled, schema),
        corrected=corrected_turns(labelled, lexicons),
        has_actions=has_actions,
        knows_its_users=sum(one.state is not None for _, one in real_turns) >= _MANY_TURNS,
        words_bookings=any(one.facts.move.expects_booking for one in labelled),
        reads_rows=recipe.predicts_moves and _books_places(lexicons),
        names_rows=names_rows,
        marks_indifference=None if has_actions else marks_indifference(labelled, lexicons),
        user_words=tuple(sorted(word for word, _ in said.most_common(_MOST_USER_WORDS))),
    )
    mended = [at for at, one in enumerate(labelled) if one.turn.corrected]
    corrected = _training_turns(
        [labelled[at] for at in mended], [weights[at] for at in mended], tasks, lexicons, recipe
    )
    return TrainingData(
        real_turns, simulated_turns, learnt, lexicons, left_out, corrected, replies * lacks_voice
    )


def _logs_bookings(dialogues: Sequence[Dialogue], schema: Schema) -> bool:
    """Whether references in replies become placeholders, and mostly no label says more of them."""
    labelled = sum(any(turn.booking for turn in one.turns) for one in dialogues)
    return schema.delexicalise == "every_value" and 2 * labelled < len(dialogues)


def _books_places(lexicons: Lexicons) -> bool:
    """Whether a booking's detail may be another domain's row, as in "a taxi to the hotel"."""
    return len(lexicons) > 1 and any(
        lexicon.table is None and slot.type == "text"
        for lexicon in lexicons.values()
        for slot in lexicon.domain.booking_slots.values()
    )


def _replay(
    dialogue: Dialogue, lexicons: Lexicons, recipe: type[Recipe], reads_bookings: bool = False
) -> Iterator[LabelledTurn]:
    """The labelled turns, each with the earlier replies as templates if the recipe reads them."""
    earlier = Context()
    for one in label_turns(dialogue, lexicons, reads_bookings):
        yield replace(one, context=replace(one.context, templates=earlier.templates))
        if recipe.reads_templates:
            template = one.template or delexicalise(one.turn.system or "", one.facts)[0]
            earlier = with_template(earlier, Said(one.facts.move.domain, template))


def _training_turns(
    labelled: Sequence[LabelledTurn],
    weights: Sequence[float],
    tasks: Collection[str],
    lexicons: Lexicons,
    recipe: type[Recipe],
) -> list[TrainingTurn]:
    turns = []
    for one, weight in zip(labelled, weights, strict=True):
        labels = Labels(
            Outcome.of(one.facts),
            one.state if "state" in tasks else None,
            one.turn.intent if "intent" in tasks else None,
            (one.acts if weight else one.turn.acts) if "act" in tasks else None,
            one.template if weight and "response" in tasks else None,
            weight,
            one.commands if "state" in tasks else (),
        )
        if labels != Labels(labels.outcome, reply_weight=weight, commands=labels.commands):
            view = View.of(one.context, one.reading, lexicons)
            is_rewritten = recipe.reads_slots_for_values
            turns.append((view.with_slots_for_values() if is_rewritten else view, labels))
    return turns
