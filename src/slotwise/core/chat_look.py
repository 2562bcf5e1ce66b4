"""The `chat` section of `assistant.yaml`: how the visitors' page looks."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from slotwise.core.strict import Strict


def _colour(text: str) -> str:
    found = re.fullmatch(r"#?([0-9a-f]{6}|[0-9a-f]{3})", text.strip().lower())
    if not found:
        raise ValueError(f'{text!r} is not a colour. Write one as "#1d5fc2"')
    return "#" + (found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1]))


class ChatLook(Strict):
    title: str | None = Field(None, min_length=1, max_length=80)
    """If left out, what the assistant finds, as in "Cabins and bikes"."""
    colour: Annotated[str, AfterValidator(_colour)] = "#1d5fc2"
