"""Internal. Files of a model on the Hugging Face hub, downloaded once into the hub's own cache."""

import logging
from collections.abc import Sequence
from pathlib import Path

from huggingface_hub.constants import HF_HUB_CACHE

from slotwise.core.errors import ModelError

logger = logging.getLogger(__name__)


def hub_files(model: str, revision: str, names: Sequence[str]) -> Path:
    """The folder that holds these files of a commit. Once it does, the network is not touched."""
    folder = Path(HF_HUB_CACHE, f"models--{model.replace('/', '--')}", "snapshots", revision)
    if missing := [name for name in names if not (folder / name).is_file()]:
        from huggingface_hub import hf_hub_download  # slow to import

        logger.info("Downloading %s, which is needed once", model)
        try:
            for name in missing:
                hf_hub_download(model, name, revision=revision, cache_dir=HF_HUB_CACHE)
        except Exception as error:  # the hub's, httpx's and the disk's errors share no base class
            cause = str(error).strip().partition("\n")[0]
            raise ModelError(
                f"{model}: could not be downloaded from the Hugging Face hub. slotwise needs the "
                f"network once for this. Connect and try again, or copy {folder.parents[1]} from "
                f"a machine that has it. The cause: {cause}"
            ) from error
    return folder
