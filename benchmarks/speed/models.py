"""The models that are timed: each layout on the same 5% of a project, for equal steps."""

from collections.abc import Iterable
from pathlib import Path

import slotwise
from slotwise.model_folder.folder import is_model
from slotwise.project.folder import Project

# The last four are PPTOD's Table 6.
LAYOUTS = {
    "compact": ("compact", True),
    "pptod": ("pptod", True),
    "pptod-no-db": ("pptod", False),
    "cascaded": ("pptod-cascaded", True),
    "cascaded-no-db": ("pptod-cascaded", False),
}
"""Name → the recipe, and whether it is told the number of matches."""
_SETTINGS = {"fraction": 0.05, "simulated": 0, "evaluations": 1, "dev_dialogues": 100}
_AS_IN_THE_PAPER = {"dev_protocol": "paper", "check_replies": False}


def trained(project: Project, folder: Path, names: Iterable[str], steps: int) -> dict[str, Path]:
    """Trains those that `folder` lacks. Each is scored as it will be timed."""
    for name in names:
        if not is_model(folder / name):
            recipe, db_token = LAYOUTS[name]
            settings = _SETTINGS | ({} if recipe == "compact" else _AS_IN_THE_PAPER)
            slotwise.train(
                project,
                folder / name,
                recipe=recipe,
                steps=steps,
                settings=settings | {"db_token": db_token},
                resume=True,
                progress=True,
            )
    return {name: folder / name for name in names}
