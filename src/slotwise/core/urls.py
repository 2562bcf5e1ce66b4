"""URLs that name environment variables, so that no file has to hold a secret."""

import re
from collections.abc import Mapping
from urllib.parse import quote

from slotwise.core.errors import SlotwiseError

VARIABLE = re.compile(r"\$\{(\w+)\}")
_PASSWORD = re.compile(r"^([\w+]+://[^:/]*:)((?:(?!\?\w+=).)*)@")


class UnsetVariable(SlotwiseError):
    def __init__(self, name: str) -> None:
        super().__init__(f"the environment variable {name} is not set")
        self.name = name


def fill_in(url: str, variables: Mapping[str, str]) -> str:
    """Replace each `${NAME}`, escaped so that it stays within its part of the URL.

    One that stands for the host, or for the whole start of the URL, is left as it is. One in the
    path keeps its slashes.
    """
    outline = VARIABLE.sub(lambda found: "x" * len(found[0]), url)
    parts = re.match(r"(?:\w[\w+]*://(?P<user>[^/?#]*@)?)?(?P<host>[^/?#]*)[^?#]*", outline)
    assert parts is not None

    def value(found: re.Match[str]) -> str:
        if found[1] not in variables:
            raise UnsetVariable(found[1])
        if parts.start("host") <= found.start() < parts.end("host"):
            return variables[found[1]]
        is_in_path = parts.end("host") <= found.start() < parts.end()
        return quote(variables[found[1]], safe="/:" if is_in_path else "")

    return VARIABLE.sub(value, url)


def with_whole_password(url: str) -> str:
    """A database URL whose password runs to the last `@`, where SQLAlchemy stops at the first."""
    return _PASSWORD.sub(lambda found: f"{found[1]}{found[2].replace('@', '%40')}@", url)
