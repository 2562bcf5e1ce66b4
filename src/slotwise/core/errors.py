"""Errors that a user can put right. The command line prints them without a traceback."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

_MOST_NAMES_LISTED = 20


class SlotwiseError(Exception):
    """A mistake in what the user gave; the message says where it is and what to do."""


class ProjectError(SlotwiseError):
    """A schema, table, dialogue file or corpus that cannot be used."""


class KeyFault(ProjectError, ValueError):
    """A fault in a schema, with the keys that lead to it, so that its line can be named."""

    def __init__(self, cause: str, *keys: str) -> None:
        super().__init__(cause)
        self.keys = keys


class ModelError(SlotwiseError):
    """A model folder or checkpoint that cannot be used."""


def unknown(kind: str, name: str, known: Iterable[str], within: str = "") -> str:
    """Say that `name` is no known `kind`, with the nearest name or else all of them."""
    names = list(known)
    message = f"unknown {kind} {name!r}" + (f" in {within!r}" if within else "")
    if nearest := get_close_matches(name, names, n=1):
        return f"{message}. Did you mean {nearest[0]!r}?"
    more = ", ..." if len(names) > _MOST_NAMES_LISTED else ""
    return f"{message}. Available: {', '.join(names[:_MOST_NAMES_LISTED]) or 'none'}{more}"


@contextmanager
def needing_train_extra(purpose: str) -> Iterator[None]:
    """Explain an import that fails because only the base install is present."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise SlotwiseError(
            f"{purpose} needs {error.name}, which comes with the train extra. "
            'In a clone of slotwise, run: pip install ".[train]"'
        ) from error
