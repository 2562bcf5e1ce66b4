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


def trained(project: Project, folder: Path, names: Iterable[str], steps: int) -> dict[str, Path]:
    """Trains those that `folder` lacks. Each is scored as it will be timed."""
    for name in names:
        if not is_model(folder / name):
            recipe, db_token = LAYOUTS[name]
            protocol = "checked" if recipe == "compact" else "paper"
            settings = _SETTINGS | {"db_token": db_token, "dev_protocol": protocol}
            slotwise.train(
                project,
                folder / name,
                recipe=recipe,
                steps=steps,
                settings=settings,
                resume=True,
                progress=True,
            )
    return {name: folder / name for name in names}
