"""Every setting of a pre-training run, and the papers' own as presets."""

from typing import Annotated, Any, Literal

from pydantic import Field

from slotwise.training.settings import AtCommas, Fitting, Task


class Pretraining(Fitting):
    tasks: tuple[str, ...] = ()
    fraction: float = Field(1.0, gt=0, le=1)
    """The share of the prepared examples to train on."""
    epochs: float = Field(1, gt=0, allow_inf_nan=False)
    batch_size: int = Field(16, gt=0)
    evaluations: int = Field(1, ge=0)
    held_out: int = Field(400, gt=0)
    """How many held-out examples are scored."""
    shard_size: int = Field(500_000, gt=0)
    """The characters of input for one shard, which a worker holds at a time."""
    checkpoint_seconds: float = Field(300, ge=0)


class PptodSettings(Pretraining):
    recipe: Literal["compact-fixed", "compact", "pptod"] = "compact-fixed"
    tasks: Annotated[tuple[Task, ...], AtCommas] = ("intent", "state", "act", "response")


class OpalSettings(Pretraining):
    recipe: Literal["opal"] = "opal"
    tasks: Annotated[tuple[Literal["triples", "next-text"], ...], AtCommas] = Field(
        ("triples", "next-text"), min_length=1
    )


_AS_PUBLISHED: dict[str, Any] = {
    "adam_beta2": 0.999,
    "warmup": 0,
    "dropout": 0.1,
    "train_embeddings": True,
    "whole_vocabulary": True,
    "evaluate_steps": 5000,
    "held_out": 10_000,
    "checkpoint_seconds": 900,
}
PPTOD_PRESET = _AS_PUBLISHED | {
    "recipe": "pptod",
    "learning_rate": 5e-5,
    "batch_size": 128,
    "epochs": 10,
}
_OPAL = _AS_PUBLISHED | {"learning_rate": 1e-5, "batch_size": 256, "seed": 42}
# All of Wikipedia in small shards would be more files than a process may map.
OPAL_TEXT_PRESET = _OPAL | {"steps": 280_000, "shard_size": 16_000_000}
OPAL_DIALOGUE_PRESET = _OPAL | {"steps": 100_000}
