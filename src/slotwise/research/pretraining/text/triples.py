"""What an extractor finds, and what it must offer."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol


class Triple(NamedTuple):
    subject: str
    relation: str
    object: str


class Extractor(Protocol):
    """Small and picklable: whatever is large is loaded in the process that uses it."""

    def extract(self, sentences: Sequence[str]) -> list[list[Triple]]:
        """The unfiltered triples of each sentence."""
        ...
