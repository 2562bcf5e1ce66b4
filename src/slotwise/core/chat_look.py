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

    @property
    def text_colour(self) -> str:
        """Black or white, whichever has more contrast on `colour`: by WCAG, always over 4.5."""
        red, green, blue = (
            part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
            for part in (byte / 255 for byte in bytes.fromhex(self.colour[1:]))
        )
        light = 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        return "#000000" if light / 0.05 > 1.05 / light else "#ffffff"
