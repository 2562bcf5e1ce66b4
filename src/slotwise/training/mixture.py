"""Which real and simulated dialogues a run trains on, and in what proportion."""

from itertools import islice
from random import Random

from slotwise.core.dialogue import Dialogue
from slotwise.core.errors import ProjectError
from slotwise.labelling.propose import has_own_state
from slotwise.project.folder import Project, split_path
from slotwise.simulation.dialogues import Simulator
from slotwise.training.data import TrainingData, TrainingTurn
from slotwise.training.settings import Settings, writes_commands

_ENOUGH_LABELLED_DIALOGUES = 200
_SIMULATED_TURNS = 7000
_DROPOUT = 0.1
_SHARE_OF_A_CORRECTION = 0.02
_SHARE_OF_ALL_CORRECTIONS = 0.1
_MOST_REPEATS_OF_A_CORRECTION = 150


def dialogues_to_draw_from(project: Project, settings: Settings) -> list[Dialogue]:
    return project.dialogues("train") + (project.dialogues("dev") if settings.train_on_dev else [])


def real_dialogues(project: Project, settings: Settings) -> list[Dialogue]:
    dialogues = dialogues_to_draw_from(project, settings)
    if settings.shots:
        return _shots(dialogues, settings, project)
    if settings.fraction == 1 or not dialogues:
        return dialogues
    count = max(round(settings.fraction * len(dialogues)), 1) if settings.fraction else 0
    return Random(settings.seed).sample(dialogues, count)


def _shots(dialogues: list[Dialogue], settings: Settings, project: Project) -> list[Dialogue]:
    """A draw of as many dialogues for each intent. A dialogue's intent is the first that it has."""
    by_intent: dict[str, list[Dialogue]] = {}
    for dialogue in Random(settings.seed).sample(dialogues, len(dialogues)):
        if intent := next((turn.intent for turn in dialogue.turns if turn.intent), None):
            by_intent.setdefault(intent, []).append(dialogue)
    if not by_intent:
        raise ProjectError(
            f"{split_path(project.path, 'train')}: shots are drawn for each intent, and no turn "
            "has one. Use a fraction"
        )
    return [dialogue for some in by_intent.values() for dialogue in some[: settings.shots]]


def rehearses(project: Project, settings: Settings) -> bool:
    """Whether lessons go with the project's dialogues. They do unless `simulated` is given."""
    return writes_commands(settings) and settings.simulated is None and _can_help(project, settings)


def _can_help(project: Project, settings: Settings) -> bool:
    return any(map(len, project.tables.values())) and "state" in settings.tasks


def simulates(project: Project, settings: Settings) -> bool:
    """Unless told, simulate where the project's own dialogues cannot teach all that it declares.

    This looks at the whole split, so that an experiment with `fraction` gets no help unasked.
    """
    if settings.simulated is not None or writes_commands(settings):
        return bool(settings.simulated)
    schema, dialogues = project.schema, project.dialogues("train")
    turns = [turn for dialogue in dialogues for turn in dialogue.turns]
    labelled = sum(any(map(has_own_state, dialogue.turns)) for dialogue in dialogues)
    takes_bookings = any(domain.booking_slots for domain in schema.domains.values())
    is_needed = (
        not settings.fraction
        or labelled < _ENOUGH_LABELLED_DIALOGUES
        or bool(schema.wordings or schema.answers)
        or (takes_bookings and not any(turn.booking for turn in turns))
    )
    return is_needed and _can_help(project, settings)


def simulated_dialogues(project: Project, settings: Settings) -> list[Dialogue]:
    if not simulates(project, settings):
        return []
    endless = Simulator(project.schema, project.tables).dialogues(settings.seed)
    if settings.simulated:
        return list(islice(endless, settings.simulated))
    # Dialogues with bookings are three times as long, so the default is counted in turns.
    dialogues, turns = [], 0
    while turns < _SIMULATED_TURNS:
        dialogues.append(next(endless))
        turns += len(dialogues[-1].turns)
    return dialogues


def mix(data: TrainingData, settings: Settings) -> tuple[list[TrainingTurn], float]:
    """The turns of one epoch, and the default number of epochs.

    Real turns are repeated, so that beside simulated ones they are still seen `epochs` times.
    """
    turns, epochs = data.real, settings.epochs
    if data.simulated:
        repeats = max(round(settings.epochs / settings.simulated_epochs), 1)
        turns, epochs = data.real * repeats + data.simulated, settings.simulated_epochs
    return turns + data.corrected * _repeats_of_a_correction(
        len(data.corrected), len(turns)
    ), epochs


def _repeats_of_a_correction(corrections: int, turns: int) -> int:
    """One turn among thousands would not outweigh what the model got wrong."""
    share = min(_SHARE_OF_A_CORRECTION, _SHARE_OF_ALL_CORRECTIONS / max(corrections, 1))
    return min(round(share * turns), _MOST_REPEATS_OF_A_CORRECTION)


def dropout_for(data: TrainingData, settings: Settings) -> float:
    """Dropout slows a step, and simulated turns and lessons are seen too seldom to need it."""
    if settings.dropout is not None:
        return settings.dropout
    is_few = writes_commands(settings) and len(data.real) < _ENOUGH_LABELLED_DIALOGUES
    return 0.0 if is_few or len(data.simulated) > len(data.real) else _DROPOUT
