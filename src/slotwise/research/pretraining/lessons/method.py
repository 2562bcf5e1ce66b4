"""`slotwise pretrain lessons`. Everything that can be refused is refused before torch is loaded."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from slotwise.base.folder import is_base
from slotwise.core.errors import ModelError, SlotwiseError, needing_train_extra
from slotwise.model_folder.folder import is_vacant, work_folder
from slotwise.research.pretraining.lessons.mixture import Mixture
from slotwise.research.pretraining.lessons.settings import LessonSettings
from slotwise.training.settings import over_preset


def pretrain_lessons(
    sources: Sequence[Path],
    out: Path | None,
    given: Mapping[str, Any],
    *,
    workers: int | None,
    resume: bool,
    overwrite: bool,
    progress: bool,
    echo: Callable[[str], None],
) -> dict[str, Any]:
    settings = over_preset(LessonSettings, given, {})
    if out is None:
        raise SlotwiseError("name the base's folder with --out")
    _check_destination(out, resume, overwrite)
    mixture = Mixture.read(sources, settings.shares)
    with needing_train_extra("Pre-training"):
        from joblib import cpu_count

        from slotwise.research.pretraining.lessons.run import train_base
    workers = workers or max(cpu_count() - 2, 1)
    card = train_base(
        mixture, settings, out, workers=workers, resume=resume, progress=progress, echo=echo
    )
    return card.run | {"recipe": settings.recipe, "held_out_scores": card.dev_scores}


def _check_destination(out: Path, resume: bool, overwrite: bool) -> None:
    work = work_folder(out)
    if not (is_vacant(out) or is_base(out)):
        raise ModelError(f"{out}: exists and is not a base. Choose another folder")
    if work.exists() and not is_base(out):
        raise ModelError(f"{work}: pre-training needs this folder for its checkpoint. Move it away")
    if work.exists() and not (resume or overwrite):
        raise ModelError(f"{out}: has an unfinished run. Pass --resume, or --overwrite")
    if is_base(out) and not work.exists() and not overwrite:
        raise ModelError(f"{out}: holds a finished base. Choose another folder, or --overwrite")
