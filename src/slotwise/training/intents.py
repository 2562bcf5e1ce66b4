"""The part of a run in which the sentence encoder learns a project's intents."""

import logging
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from slotwise.core.dialogue import Dialogue, labelled_intents
from slotwise.evaluation.accuracy import percent
from slotwise.meaning.intents import Labelled
from slotwise.model_folder.folder import INTENTS_FOLDER
from slotwise.project.folder import Project
from slotwise.recipes.prompted import Prompted
from slotwise.recipes.registry import recipe_class
from slotwise.training import intent_encoder
from slotwise.training.run_folder import Made, Run
from slotwise.training.settings import Settings

logger = logging.getLogger(__name__)

_MOST_DEV_TURNS = 2000
_SHARE_THAT_CARRIES_OVER = 0.4


def intents_to_match(dialogues: Sequence[Dialogue], settings: Settings) -> list[tuple[str, str]]:
    """Each labelled text with its intent. Empty if the decoder is to write intents."""
    if "intent" not in settings.tasks or settings.classifier == "generated":
        return []
    labelled = labelled_intents(dialogues)
    if settings.classifier is None:
        is_compact = issubclass(recipe_class(settings.recipe), Prompted)
        # A label that names the goal under way stays through "yes" and "at seven". The encoder
        # reads one message, and could not tell it.
        pairs = (pair for one in dialogues for pair in pairwise(one.turns))
        carried = sum(bool(turn.intent) and turn.intent == last.intent for last, turn in pairs)
        if (
            _has_base_to_use(settings)
            or not is_compact
            or carried > _SHARE_THAT_CARRIES_OVER * len(labelled)
        ):
            return []
    return labelled


def train_intents(
    project: Project, run: Run[Settings], labelled: Labelled, *, is_alone: bool
) -> tuple[tuple[str, ...], Made]:
    """The intents that were learnt, and the record of a run that has nothing else to learn.

    Only such a run's `steps` and `minutes` are the encoder's.
    """
    state, settings = run.state, run.state.settings
    classifier, steps = intent_encoder.train_classifier(
        labelled,
        run.draft / INTENTS_FOLDER,
        seed=settings.seed,
        steps=settings.steps if is_alone else None,
        minutes=settings.minutes if is_alone else None,
        progress=run.shows_progress,
    )
    is_scored = settings.scores_dev and not settings.train_on_dev
    if dev := labelled_intents(project.dialogues("dev"))[:_MOST_DEV_TURNS] if is_scored else []:
        accuracy = round(percent([classifier.rank(text)[0][0] == one for text, one in dev]), 2)
        logger.info("Dev: intent_accuracy %s", accuracy)
        if is_alone:
            state.dev_scores.append({"step": steps, "intent_accuracy": accuracy})
    if is_alone:
        state.steps = steps
    return tuple(classifier.names), Made(intent_encoder.MODEL, run.record())


def _has_base_to_use(settings: Settings) -> bool:
    """Whoever names a base wants it to learn the intents, unless it left them to the encoder."""
    return settings.base is not None and not Path(settings.base, INTENTS_FOLDER).is_dir()
