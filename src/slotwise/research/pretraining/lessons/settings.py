"""Every setting of the `lessons` method. The defaults are those of the base that ships."""

from typing import Literal

from pydantic import Field

from slotwise.training.settings import Fitting, Share

METHOD = "lessons"
USUAL_STEPS = 1060


class LessonSettings(Fitting):
    recipe: Literal["compact"] = "compact"
    batch_size: int = Field(20, gt=0)
    learning_rate: float | None = Field(5e-3, gt=0, allow_inf_nan=False)
    """As a share of each tensor's size."""
    dropout: float | None = Field(0.0, ge=0, lt=1)
    rank: int = Field(128, ge=0)
    """Of the change to each matrix. 0 trains the full weights, whose base is four times as big."""
    stages: int = Field(6, gt=0)
    """Each ends in a usable base and a checkpoint."""
    held_out: int = Field(120, gt=0)
    """How many lessons are scored after each stage."""
    marks_spans: bool = True

    simulated: Share = 0.64
    schema_guided: Share = 0.28
    restaurants: Share = 0.03
    hotels: Share = 0.01
    clinc: Share = 0.04

    @property
    def shares(self) -> dict[str, float]:
        """Of the lessons, by source. They sum to 1."""
        names = ("simulated", "schema_guided", "restaurants", "hotels", "clinc")
        given = {name: share for name in names if (share := getattr(self, name))}
        return {name: share / sum(given.values()) for name, share in given.items()}
