"""Internal. Files of a model on the Hugging Face hub, downloaded once into the hub's own cache."""

import logging
from collections.abc import Sequence
from pathlib import Path

from slotwise.core.errors import ModelError

logger = logging.getLogger(__name__)


def hub_files(model: str, revision: str, names: Sequence[str]) -> Path:
    """The folder that holds these files of a commit. Once it does, the network is not touched."""
    # Imported here, since most runs find what was built from these files and never ask.
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    paths = {name: try_to_load_from_cache(model, name, revision=revision) for name in names}
    if missing := [name for name, path in paths.items() if not isinstance(path, str)]:
        logger.info("Downloading %s, which is needed once", model)
        try:
            paths |= {name: hf_hub_download(model, name, revision=revision) for name in missing}
        except Exception as error:  # the hub's, httpx's and the disk's errors share no base class
            cause = str(error).strip().partition("\n")[0]
            raise ModelError(
                f"{model}: could not be downloaded from the Hugging Face hub. slotwise needs the "
                "network once for this. Connect and try again, or copy the folder "
                f"~/.cache/huggingface from a machine that has it. The cause: {cause}"
            ) from error
    return Path(str(paths[names[0]])).parents[names[0].count("/")]
