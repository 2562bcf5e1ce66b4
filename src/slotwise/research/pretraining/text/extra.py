"""The libraries of the text extra, which only some sources and extractors need."""

from importlib.util import find_spec

from slotwise.core.errors import SlotwiseError


def require(module: str, purpose: str) -> None:
    """Fail if `module` is missing, without paying for its import."""
    try:
        found = find_spec(module) is not None
    except ModuleNotFoundError:  # its parent package is missing too
        found = False
    if not found:
        raise SlotwiseError(
            f"{purpose} needs {module}, which comes with the text extra. "
            'In a clone of slotwise, run: pip install ".[text]"'
        )
