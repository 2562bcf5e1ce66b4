"""The documents of a plain text file.

Nothing tells one paragraph a line from one document a line. So a paragraph of several sentences
ends its document, and the text to predict never comes from an unrelated line after it.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from slotwise.research.pretraining.text.splitting import ends_sentence, has_several_sentences
from slotwise.research.pretraining.text.streams import MOST_PIECE_CHARACTERS, TextStream

_FULL_LINE = 0.6
"""The share of the width that a line has at least when the margin ended it."""
_WRAPPED_SHARE = 0.4
"""Text is hard-wrapped if more of its lines than this stop at the margin in mid-sentence."""


def plain_texts(stream: TextStream) -> Iterator[str]:
    """Each document, with one paragraph a line."""
    gathered: list[str] = []
    size = 0
    for paragraph in _paragraphs(stream):
        if paragraph:
            gathered.append(paragraph)
            size += len(paragraph)
        is_whole = has_several_sentences(paragraph) if paragraph else len(gathered) > 1
        if is_whole or size > MOST_PIECE_CHARACTERS // 2:
            yield "\n".join(gathered)
            gathered, size = [], 0
    yield "\n".join(gathered)


def _paragraphs(stream: TextStream) -> Iterator[str]:
    """Each paragraph on one line, and "" for a blank line."""
    full_length = _full_line_length(stream.head)
    paragraph = previous = ""
    for _, spaced in stream.lines(cut=True):
        line = spaced.strip()
        if paragraph and line and _runs_on(paragraph, previous, line, full_length):
            paragraph += line if re.search(r"\w-$", previous[-2:]) else f" {line}"
        else:
            if paragraph:
                yield paragraph
            if not line:
                yield ""
            paragraph = line
        previous = line
    yield paragraph


def _runs_on(paragraph: str, previous: str, line: str, full_length: float | None) -> bool:
    if len(paragraph) > MOST_PIECE_CHARACTERS // (2 if ends_sentence(previous) else 1):
        return False
    if full_length is not None:
        return len(previous) >= full_length or line[0].islower()
    return line[0].islower() and paragraph[0].isupper() and not ends_sentence(previous)


def _full_line_length(head: str) -> float | None:
    """How long a line must be to have met the margin; None if the text is not hard-wrapped."""
    lines = [line.strip() for line in head.split("\n")]
    pairs = [(line, following) for line, following in pairwise(lines) if line and following]
    if not pairs:
        return None
    lengths = sorted(len(line) for line in lines if line)
    width = lengths[len(lengths) * 9 // 10]
    broken = sum(
        len(f"{line} {following.split(None, 1)[0]}") >= 0.9 * width and not ends_sentence(line)
        for line, following in pairs
    )
    return _FULL_LINE * width if broken > _WRAPPED_SHARE * len(pairs) else None
