"""What every record that people write has in common."""

from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict

Phrases = Annotated[tuple[str, ...], BeforeValidator(lambda v: (v,) if isinstance(v, str) else v)]

Terms = Annotated[
    tuple[str, ...], BeforeValidator(lambda v: v.split(", ") if isinstance(v, str) else v)
]
"""Words, for which `a, b` means the same as `[a, b]`."""


class Strict(BaseModel):
    """A record that refuses unknown keys."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)
