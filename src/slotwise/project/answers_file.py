"""Fixed answers from a table file: a question in the first column, and its answer in the second."""

from collections.abc import Sequence
from pathlib import Path

from slotwise.core.errors import ProjectError
from slotwise.core.schema import Answer, Schema
from slotwise.core.text import words
from slotwise.tables.table_files import read_sheet

_MOST_QUESTIONS = 2000
_QUESTION_HEADINGS = {"question", "questions", "q", "faq", "query"}
_ANSWER_HEADINGS = {"answer", "answers", "a", "reply", "response"}
_MOST_HEADING_WORDS = 3


def with_file_answers(schema: Schema, folder: Path) -> Schema:
    """`schema` with the answers of its `answers_file`. Rows with one answer are its examples."""
    if schema.answers_file is None:
        return schema
    sheet = read_sheet(folder / schema.answers_file)
    asks, answers = (_column(sheet.header, one) for one in (_QUESTION_HEADINGS, _ANSWER_HEADINGS))
    has_headings = (asks, answers) != (None, None)
    if asks is None or answers is None:
        if len(sheet.header) != 2:
            raise ProjectError(
                f"{sheet.name}: has {len(sheet.header)} column(s), and needs two: "
                "question and answer"
            )
        asks, answers = (1, 0) if asks == 1 or answers == 0 else (0, 1)
    if len(sheet.rows) > _MOST_QUESTIONS:
        raise ProjectError(f"{sheet.name}: has more than {_MOST_QUESTIONS:,} questions")
    # Headings that are taken for a question and its answer do less harm than an answer lost.
    questions: dict[str, list[str]] = {} if has_headings else {sheet.header[1]: [sheet.header[0]]}
    for at, row in enumerate(sheet.rows):
        question, answer = row[asks], row[answers]
        if not (question and answer):
            raise ProjectError(f"{sheet.place(at)}: has no {'answer' if question else 'question'}")
        questions.setdefault(answer, []).append(question)
    added = {
        f"file_{at}": Answer(text=text, questions=tuple(examples))
        for at, (text, examples) in enumerate(questions.items(), start=1)
    }
    return schema.model_copy(update={"answers": {**schema.answers, **added}, "answers_file": None})


def _column(headings: Sequence[str], names: set[str]) -> int | None:
    """The first whose heading ends in one of `names`, as "Our answer" does."""
    for at, heading in enumerate(headings):
        keys = [word.key for word in words(heading)]
        if 0 < len(keys) <= _MOST_HEADING_WORDS and keys[-1] in names and "?" not in heading:
            return at
    return None
