"""What a simulated user says and hears, and the noise that real typing has."""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from slotwise.core.state import Value
from slotwise.core.text import words
from slotwise.english.words import mistyped


@dataclass(frozen=True)
class Saying:
    text: str
    domain: str | None = None
    change: Mapping[str, Value] = field(default_factory=dict)
    requests: tuple[str, ...] = ()
    action: str = ""
    verbatim: tuple[str, ...] = ()
    """Parts of the text, besides the values, that take no typo."""


@dataclass(frozen=True)
class Response:
    """What a user can tell from a reply. It does not hold the assistant's state."""

    text: str = ""
    rows: Sequence[Mapping[str, str]] = ()
    matches: int | None = None
    booking: Mapping[str, Any] | None = None

    @property
    def status(self) -> str:
        return str(self.booking["status"]) if self.booking else ""


Talk = Generator[Saying, Response, None]


def typed(saying: Saying, random: Random) -> str:
    """The text with someone's capitals, full stop and, now and then, typo."""
    text = saying.text
    exact = {
        word.key
        for part in (*saying.verbatim, *saying.change.values())
        for word in words(str(part))
    }
    loose = [w for w in words(text) if len(w.key) > 3 and w.key.isalpha() and w.key not in exact]
    if loose and saying.action not in ("yes", "no") and random.random() < 0.08:
        word = random.choice(loose)
        text = text[: word.start] + mistyped(word.key, random) + text[word.end :]
    if random.random() < 0.35:
        return text.rstrip("?.") or text
    return (
        text[0].upper() + text[1:] + ("." if text[-1].isalpha() and random.random() < 0.7 else "")
    )
