"""The articles that WikiExtractor writes."""

import re
from collections.abc import Iterator

from slotwise.core.errors import ProjectError
from slotwise.research.pretraining.text.markup import unescape
from slotwise.research.pretraining.text.streams import TextStream

OPENING = re.compile(r"\s*<doc(?:\s[^\n]*)?>")
_MOST_HEADING_WORDS = 5
_SIGN_OF_A_VERB = re.compile(r"^(?:He|She|It|They) | (?:are|were|have|had|[a-z]+(?:ed|s)) (?!and )")


def extracted_articles(stream: TextStream) -> Iterator[str]:
    """The text of each `<doc>`."""
    opened_at, title = 0, ""
    lines: list[str] = []
    for number, line in stream.lines():
        if OPENING.match(line):
            if opened_at:
                break
            named = re.search(r' title="(.*)"', line)
            opened_at, title, lines = number, named[1] if named else "", []
        elif opened_at and line.strip() == "</doc>":
            yield article_body(title, "\n".join(lines))
            opened_at = 0
        elif opened_at:
            lines.append(line)
        elif line.strip():
            raise ProjectError(f"{stream.path}:{number}: text outside <doc> and </doc>")
    if opened_at:
        raise ProjectError(f"{stream.path}:{opened_at}: this <doc> has no </doc>")


def article_body(title: str, text: str) -> str:
    """`text` without its title and headings."""
    lines = unescape(text).strip().split("\n")
    if lines[0].strip() == unescape(title):
        del lines[0]
    return "\n".join(line for line in lines if not _is_heading(line))


def _is_heading(line: str) -> bool:
    """WikiExtractor ends a heading with a full stop, so only the lack of a verb gives it away."""
    is_short = len(line.split(None, _MOST_HEADING_WORDS)) <= _MOST_HEADING_WORDS
    return line.startswith("Section::::") or (is_short and not _SIGN_OF_A_VERB.search(line))
