"""A message as the readers of spans see it: lower case, single-spaced, numbers in digits."""

import re
from collections.abc import Iterable, Iterator
from typing import TypedDict

from slotwise.english.calendar_words import respellings
from slotwise.english.numerals import spelt_numbers
from slotwise.english.words import lowered

TAKEN = "\0"
"""Stands for each character that a reader has taken, so that no later one finds it."""
NUMBER_START = r"(?<![\w£$€¥₹#])(?<!\d[.,:/])"
NUMBER_END = r"(?![.,:/]?\d)"
_REACH = 70


class Place(TypedDict):
    start: int
    end: int


class Message:
    """Readers work in the offsets of `text`. Only `take` gives those of `original`."""

    def __init__(self, original: str, masked: Iterable[tuple[int, int]] = ()) -> None:
        self.original = original
        plain = lowered(original)
        for start, end in masked:
            plain = plain[:start] + TAKEN * len(plain[start:end]) + plain[max(start, end) :]
        edits = [(*run.span(), " ") for run in re.finditer(r"\s\s+|[^\S ]", plain)]
        edits += spelt_numbers(plain) + respellings(plain)
        self._starts: list[int] = []
        self._ends: list[int] = []
        pieces, at = [], 0
        for start, end, new in [*sorted(edits), (len(plain), 0, "")]:
            if start >= at:
                pieces += [plain[at:start], new]
                self._starts += [*range(at, start), *[start] * len(new)]
                self._ends += [*range(at + 1, start + 1), *[end] * len(new)]
                at = end
        self.text = self.whole = "".join(pieces)
        """`whole` keeps what readers take out of `text`."""

    def find(self, pattern: re.Pattern[str]) -> Iterator[re.Match[str]]:
        """The matches of which no part has been taken by the time that they are reached."""
        for found in pattern.finditer(self.text):
            if self.text.startswith(found[0], found.start()):
                yield found

    def before(self, pattern: re.Pattern[str], at: int) -> re.Match[str] | None:
        """A match of `pattern`, which ends with `$`, in the few words up to `at`."""
        return pattern.search(self.text, max(0, at - _REACH), at)

    def after(self, pattern: re.Pattern[str], at: int) -> re.Match[str] | None:
        return pattern.match(self.text, at)

    def as_typed(self, start: int, end: int) -> str:
        return self.original[self._starts[start] : self._ends[end - 1]]

    def is_spelt(self, at: int) -> bool:
        """Whether the digit at `at` was typed as a word."""
        return not self.original[self._starts[at]].isdigit()

    def take(self, start: int, end: int) -> Place:
        self.text = self.text[:start] + TAKEN * (end - start) + self.text[end:]
        return {"start": self._starts[start], "end": self._ends[end - 1]}
