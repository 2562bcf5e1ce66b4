"""A dependency parse as plain objects, with spaCy's English labels and Penn Treebank tags."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple


class Token(NamedTuple):
    spaced_text: str
    """With the space that follows it, if any does."""
    tag: str
    role: str
    head: int
    """The index of the token that it depends on; its own for a root."""


@dataclass(eq=False, slots=True)
class Word:
    index: int
    spaced_text: str
    lower: str
    tag: str
    role: str
    head: "Word | None" = field(default=None, repr=False)
    children: "list[Word]" = field(default_factory=list, repr=False)

    def dependents(self, *roles: str) -> "list[Word]":
        return [child for child in self.children if child.role in roles]


def parse_tree(tokens: Sequence[Token]) -> list[Word]:
    words = [
        Word(index, token.spaced_text, token.spaced_text.strip().lower(), token.tag, token.role)
        for index, token in enumerate(tokens)
    ]
    for word, token in zip(words, tokens, strict=True):
        if token.head != word.index:
            word.head = words[token.head]
            words[token.head].children.append(word)
    return words


def spelling(words: Iterable[Word]) -> str:
    """`words` in the order given, spaced as in the sentence where they were neighbours."""
    text, expected = "", -1
    for word in words:
        text = (text if word.index == expected else f"{text.rstrip()} ") + word.spaced_text
        expected = word.index + 1
    return text.strip()
