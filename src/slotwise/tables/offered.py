"""Which rows a domain's `where` lets visitors know of."""

from collections.abc import Sequence

from slotwise.core.schema import Except
from slotwise.core.text import fold, key
from slotwise.core.values import parse_answer


def is_offered(wanted: Except | Sequence[str], cell: str) -> bool:
    values = wanted.values if isinstance(wanted, Except) else wanted
    return (_state(cell) in map(_state, values)) != isinstance(wanted, Except)


def _state(text: str) -> str:
    """Equal for "Active" and "active", or "TRUE" and "yes", but not for 1 and -1."""
    text = fold(text).removeprefix("'")
    return text if text.startswith("-") else parse_answer(text) or key(text)
