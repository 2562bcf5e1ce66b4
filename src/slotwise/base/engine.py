"""A base's engine. The int8 one is built once, without torch, into the user's cache."""

import logging
import shutil
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path
from pydantic import BaseModel
from safetensors import safe_open

from slotwise.base.change import Array, Change
from slotwise.base.folder import CONFIG_FILE, WEIGHTS_FILE, BaseFolder
from slotwise.core.errors import ModelError, needing_train_extra
from slotwise.engines.backbone import describe_t5
from slotwise.engines.drafts import DRAFTS_FILE, Drafts
from slotwise.engines.engine import Engine
from slotwise.engines.loading import check_engine_name
from slotwise.engines.onnx_runtime import OnnxEngine
from slotwise.engines.vocabulary import Vocabulary
from slotwise.files import replacing_folder
from slotwise.model_folder.folder import TOKENIZER_FILE, read_record

logger = logging.getLogger(__name__)

_GRAPHS_VERSION = 2
"""Raise it when `onnx_graphs` writes other graphs, so that cached ones are built again."""


class _T5Config(BaseModel):
    """With the defaults that the first T5 checkpoints leave out."""

    d_model: int
    num_heads: int
    num_layers: int
    num_decoder_layers: int | None = None
    layer_norm_epsilon: float
    relative_attention_max_distance: int = 128
    dense_act_fn: str = "relu"
    is_gated_act: bool = False
    scale_decoder_outputs: bool = True


@dataclass(frozen=True)
class _Module:
    """Read only when it is needed, so that the whole model is never in memory in fp32."""

    checkpoint: Path
    name: str
    change: Change
    bias: None = None

    @property
    def weight(self) -> Array:
        with safe_open(self.checkpoint, "numpy") as weights:
            is_tied = self.name == "lm_head.weight" and self.name not in set(weights.keys())
            stored = weights.get_tensor("shared.weight" if is_tied else self.name)
        return self.change.applied(self.name, stored)


def base_engine(name: str, base: BaseFolder, *, is_shared: bool = False) -> Engine:
    check_engine_name(name)
    if name == "torch":
        with needing_train_extra("The torch engine"):
            from slotwise.base.pytorch import torch_engine
        return torch_engine(base)
    folder = cached_engine(base)
    try:
        return OnnxEngine(folder, Vocabulary.load(folder / TOKENIZER_FILE, base.tokens), is_shared)
    except Exception as error:  # neither library has a base class for its errors
        raise ModelError(
            f"{folder}: a file is missing or damaged. Delete this folder, and it is built again. "
            f"The cause: {error}"
        ) from error


def cached_engine(base: BaseFolder) -> Path:
    """The folder of the base's engine. It is there whole or not at all."""
    engines = user_cache_path("slotwise", appauthor=False) / "engines"
    folder = engines / f"{base.card.checksum[:16]}-{_GRAPHS_VERSION}"
    if not folder.is_dir():
        engines.mkdir(parents=True, exist_ok=True)
        with FileLock(engines / "lock"):
            if not folder.is_dir():  # another process may have built it meanwhile
                _build(base, folder)
    return folder


def _build(base: BaseFolder, folder: Path) -> None:
    from slotwise.engines.onnx_graphs import write_engine  # onnx is slow to import

    change, origin = base.change(), base.origin_folder()
    logger.info("Building the engine in %s, which is needed once", folder)
    backbone = describe_t5(
        read_record(_T5Config, origin / CONFIG_FILE),
        lambda name: _Module(origin / WEIGHTS_FILE, f"{name}.weight", change),
    )
    with replacing_folder(folder) as scratch:
        write_engine(backbone, base.tokens.head, Drafts.read(base.path / DRAFTS_FILE), scratch)
        shutil.copyfile(origin / TOKENIZER_FILE, scratch / TOKENIZER_FILE)
