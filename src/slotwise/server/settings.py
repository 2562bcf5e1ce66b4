"""What `serve` was told. An unsafe combination is refused before anything is loaded."""

import ipaddress
import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from slotwise.core.errors import SlotwiseError

MOST_BODY_BYTES = 64 * 1024
_SHORTEST_KEY = 16
_MAKE_A_KEY = 'export SLOTWISE_KEY=$(python3 -c "import secrets; print(secrets.token_urlsafe())")'
_ORIGIN = re.compile(r"(https?)://([a-z0-9._-]+|\[[0-9a-f:]+\])(?::(\d+))?/?")


@dataclass(frozen=True)
class Settings:
    path: Path
    """A table file, a project or a model folder."""
    tables: Mapping[str, str] = field(default_factory=dict)
    host: str = "127.0.0.1"
    port: int = 5005  # where Rasa's clients look
    store: str | None = field(default=None, repr=False)
    key: str | None = field(default=None, repr=False)
    is_public: bool = False
    origins: tuple[str, ...] = ()
    project: Path | None = None
    teach: Path | None = None
    queue: int = 64
    rate: int = 30_000
    visitor_rate: int = 120
    keep_days: float | None = None
    """`None` leaves the store's own setting as it is."""
    is_trusted: bool = False
    engine: str = "onnx"
    intent_threshold: float | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "origins", tuple(map(_as_origin, self.origins)))
        if self.key is None and (self.is_public or not is_loopback(self.host)):
            option = "--public" if self.is_public else f"--host {self.host}"
            raise SlotwiseError(f"{option} needs an owner's key. Make one with: {_MAKE_A_KEY}")
        if self.key is not None and not re.fullmatch(rf"[!-~]{{{_SHORTEST_KEY},}}", self.key):
            raise SlotwiseError(
                f"the key must be {_SHORTEST_KEY} or more ASCII characters, with no space. "
                f"Make one with: {_MAKE_A_KEY}"
            )


def days_to_keep(text: str) -> float:
    if text.lower() == "forever":
        return math.inf
    if not re.fullmatch(r"\d+(\.\d+)?", text) or not float(text):
        raise SlotwiseError(f"--keep-days {text}: give a number above 0, or the word forever")
    return float(text)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _as_origin(text: str) -> str:
    """As a browser sends it."""
    found = _ORIGIN.fullmatch(text.lower())
    if not found:
        raise SlotwiseError(f"--origin {text}: name one site, such as https://www.example.org")
    scheme, host, port = found.groups()
    is_default = port in (None, {"http": "80", "https": "443"}[scheme])
    return f"{scheme}://{host}" + ("" if is_default else f":{port}")
