"""The triples that another tool wrote: OpenIE6's two layouts, or a TSV."""

import re
from collections.abc import Iterator, Sequence

from slotwise.core.errors import ProjectError
from slotwise.research.pretraining.text.streams import TextStream, unpacked_name
from slotwise.research.pretraining.text.triples import Triple

Row = tuple[str, Triple | None]
"""A sentence with one of its triples, or alone."""

_CONFIDENCE = r"-?\d+\.\d+: \("
_EXTRACTION = re.compile(rf"^{_CONFIDENCE}(.*;.*;.*)\)[ \t]*$", re.MULTILINE)
_TAGGED = re.compile(r"<arg1>(.*)</arg1>\s*<rel>(.*)</rel>\s*<arg2>(.*)</arg2>")
_HEADINGS = (
    ("sentence", "sent", "text"),
    ("subject", "subj", "arg1", "head"),
    ("relation", "rel", "predicate", "pred"),
    ("object", "obj", "arg2", "tail"),
)
_QUOTED_CELL = re.compile(r'"((?:[^"]|"")*)"')
_BRACKETS = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"}
_ESCAPED_BRACKET = re.compile("|".join(_BRACKETS))
_LINES_TO_TELL_BY = 5


def has_triple_layout(stream: TextStream) -> bool:
    if _EXTRACTION.search(stream.head) or unpacked_name(stream.path).lower().endswith(".tsv"):
        return True
    lines = [line for line in stream.head.split("\n") if line.strip()][:_LINES_TO_TELL_BY]
    return bool(lines) and all(
        _TAGGED.search(line) or re.match(r"[^\t]*(?:\t[^\t]+){2}\t", line) for line in lines
    )


def triple_rows(stream: TextStream) -> Iterator[Row]:
    return _openie6_rows(stream) if _EXTRACTION.search(stream.head) else _tsv_rows(stream)


def _lines(stream: TextStream) -> Iterator[tuple[int, str]]:
    for number, line in stream.lines():
        yield number, _ESCAPED_BRACKET.sub(lambda escape: _BRACKETS[escape[0]], line)


def _openie6_rows(stream: TextStream) -> Iterator[Row]:
    sentence = ""
    for number, line in _lines(stream):
        if not re.match(_CONFIDENCE, line):
            if line.strip():
                sentence = line.strip()
                yield sentence, None
            continue
        extraction = _EXTRACTION.match(line)
        if extraction is None:
            raise ProjectError(
                f"{stream.path}:{number}: expected a line like '0.93: (subject; relation; object)'"
            )
        if not sentence:
            raise ProjectError(f"{stream.path}:{number}: a triple with no sentence above it")
        # A semicolon of the sentence itself is a token, with a space before it.
        parts = re.split(r"(?<! );", extraction[1], maxsplit=2)
        if len(parts) < len(Triple._fields):
            parts = extraction[1].split(";", 2)
        yield sentence, Triple(*(part.strip() for part in parts))


def _tsv_rows(stream: TextStream) -> Iterator[Row]:
    named_columns: list[int] | None = None
    for number, line in _lines(stream):
        cells = [_unquoted(cell.strip()) for cell in line.split("\t")]
        if not any(cells):
            continue
        if len(cells) > 1 and (tagged := _TAGGED.fullmatch(cells[1])):
            yield cells[0], Triple(*(part.strip() for part in tagged.groups()))
        elif header := _named_columns(cells):
            named_columns = header
        else:
            columns = named_columns or range(len(_HEADINGS))
            if len(cells) <= max(columns) or (not named_columns and any(cells[len(columns) :])):
                raise ProjectError(
                    f"{stream.path}:{number}: expected OpenIE6's output, or a sentence, subject, "
                    f"relation and object with tabs between them, but found {len(cells)} "
                    "column(s). Other columns need a header that names these four"
                )
            sentence, *parts = (cells[column] for column in columns)
            yield sentence, Triple(*parts)


def _named_columns(cells: Sequence[str]) -> list[int] | None:
    """Where the four columns are, if `cells` is a header."""
    names = [cell.lower() for cell in cells]
    found = [next((names.index(one) for one in kind if one in names), -1) for kind in _HEADINGS]
    return None if -1 in found else found


def _unquoted(cell: str) -> str:
    """Undo a spreadsheet's quoting. The csv module would join rows at a sentence's own quote."""
    quoted = _QUOTED_CELL.fullmatch(cell)
    return quoted[1].replace('""', '"') if quoted else cell
