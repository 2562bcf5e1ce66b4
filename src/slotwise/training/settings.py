"""Every setting of a training run. `--set KEY=VALUE` reaches any of them."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from slotwise.core.schema import Strict

Share = Annotated[float, Field(ge=0, le=1)]
Task = Literal["intent", "state", "act", "response"]


def _split_at_commas(value: Any) -> Any:
    return [part.strip() for part in value.split(",")] if isinstance(value, str) else value


class Settings(Strict):
    recipe: str = "compact"
    base: str | None = None
    tasks: Annotated[tuple[Task, ...], BeforeValidator(_split_at_commas)] = (
        "intent",
        "state",
        "act",
        "response",
    )
    seed: int = Field(0, ge=0, lt=2**32)

    fraction: Share = 1.0
    simulated: int | None = Field(None, ge=0)
    """How many simulated dialogues to add; by default some, if the real ones are not enough."""

    steps: int | None = Field(None, gt=0)
    minutes: float | None = Field(None, gt=0, allow_inf_nan=False)
    epochs: float = Field(5, gt=0, allow_inf_nan=False)
    simulated_epochs: float = Field(1, gt=0, allow_inf_nan=False)
    """With `epochs`, the length of a run that is given neither `steps` nor `minutes`."""

    batch_size: int = Field(8, gt=0)
    learning_rate: float = Field(7e-4, gt=0, allow_inf_nan=False)
    warmup: Share = 0.05
    weight_decay: float = Field(0.0, ge=0)
    max_gradient_norm: float = Field(1.0, gt=0)
    dropout: float | None = Field(None, ge=0, lt=1)
    train_embeddings: bool = False
    precision: Literal["auto", "bf16", "fp32"] = "auto"
    threads: int | None = Field(None, gt=0)

    swap_values: Share = 0.5
    typos: Share = 0.15
    corrupt_state: Share = 0.1

    evaluations: int = Field(2, ge=0)
    dev_dialogues: int = Field(200, gt=0)
    checkpoint_seconds: float = Field(90, ge=0)
