"""The models that are timed, all trained on the same 5% of a project.

A model that has learnt too little repeats itself until it is cut off, which is no time to compare.
The papers' layouts are seven times as slow to train, so they start from the `compact` model.
"""

from collections.abc import Iterable
from pathlib import Path

import slotwise
from slotwise.model_folder.folder import is_model
from slotwise.project.folder import Project

COMPACT = "compact"
TABLE_6 = {
    "pptod": {"recipe": "pptod"},
    "pptod-no-db": {"recipe": "pptod", "db_token": False},
    "cascaded": {"recipe": "pptod-cascaded"},
    "cascaded-no-db": {"recipe": "pptod-cascaded", "db_token": False},
}
_SETTINGS = {"fraction": 0.05, "simulated": 0, "evaluations": 1, "dev_dialogues": 60}
_AS_IN_THE_PAPER = {"dev_protocol": "paper", "check_replies": False}


def trained(
    project: Project, folder: Path, layouts: Iterable[str], steps: int, further_steps: int
) -> dict[str, Path]:
    """Trains those that `folder` lacks. Each is scored as it will be timed."""
    further = _AS_IN_THE_PAPER | {"base": str(folder / COMPACT), "steps": further_steps}
    runs = {COMPACT: {"recipe": "compact-fixed", "steps": steps}}
    runs |= {name: TABLE_6[name] | further for name in layouts}
    for name, settings in runs.items():
        if not is_model(folder / name):
            chosen = _SETTINGS | settings
            slotwise.train(project, folder / name, settings=chosen, resume=True, progress=True)
    return {name: folder / name for name in runs}
