"""Writing proposed states into a project's dialogues."""

import logging
from collections.abc import Iterable

from slotwise.core.dialogue import Dialogue
from slotwise.core.errors import ProjectError
from slotwise.core.state import DONTCARE, operands
from slotwise.labelling.propose import has_own_state, propose_states
from slotwise.project.dialogue_files import write_dialogues
from slotwise.project.folder import Project, split_path
from slotwise.project.schema_file import SCHEMA_FILE
from slotwise.tables.lexicon import Harvest, build_lexicons

logger = logging.getLogger(__name__)


def label_project(project: Project, split: str = "train") -> dict[str, int]:
    """Propose a state for each turn of `split` that was given none, and count the turns."""
    dialogues, path = project.dialogues(split), split_path(project.path, split)
    if not dialogues:
        raise ProjectError(f"{path}: no dialogues to label. Add some with `slotwise import`")
    if not any(domain.tracked for domain in project.schema.domains.values()):
        raise ProjectError(
            f"{project.path / SCHEMA_FILE}: no slot has `use: search`, so there are no values to "
            "match. Make the project with `slotwise init`, and import the logs with --into"
        )
    lexicons = build_lexicons(
        project.schema, project.tables, _given_values(project.dialogues("train"))
    )
    labelled = [propose_states(dialogue, lexicons) for dialogue in dialogues]
    if labelled != dialogues:
        write_dialogues(path, labelled)
    turns = [turn for dialogue in labelled for turn in dialogue.turns]
    proposed = [turn for turn in turns if not has_own_state(turn)]
    if proposed and split != "train":
        logger.warning("Scores on %s will now measure agreement with proposed states.", split)
    return {
        "dialogues": len(labelled),
        "turns": len(turns),
        "proposed": len(proposed),
        "with_values": sum(bool(turn.state) for turn in proposed),
        "kept": len(turns) - len(proposed),
    }


def _given_values(dialogues: Iterable[Dialogue]) -> Harvest:
    """The values in people's labels. Proposed ones would make a wrong match outlive its cause."""
    found: dict[str, dict[str, list[str]]] = {}
    for turn in (turn for dialogue in dialogues for turn in dialogue.turns if has_own_state(turn)):
        for domain, slots in (turn.state or {}).items():
            for slot, value in slots.items():
                if value != DONTCARE:
                    found.setdefault(domain, {}).setdefault(slot, []).extend(operands(value))
    return found
