"""Pieces of the regular expressions that hold a model to its layout."""

import re
from collections.abc import Iterable


def one_of(texts: Iterable[str]) -> str:
    """A grammar for any one of `texts`."""
    return f"(?:{'|'.join(map(re.escape, texts)) or '(?!)'})"
