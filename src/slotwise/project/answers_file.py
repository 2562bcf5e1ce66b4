"""Fixed answers from a table file: a question in the first column, and its answer in the second."""

from pathlib import Path

from slotwise.core.errors import ProjectError
from slotwise.core.schema import Answer, Schema
from slotwise.core.text import words
from slotwise.tables.table_files import read_sheet

_MOST_QUESTIONS = 2000
_MOST_HEADING_WORDS = 2
_ANSWER_HEADINGS = {"answer", "answers", "a", "reply", "response"}


def with_file_answers(schema: Schema, folder: Path) -> Schema:
    """`schema` with the answers of its `answers_file`. Rows with one answer are its examples."""
    if schema.answers_file is None:
        return schema
    sheet = read_sheet(folder / schema.answers_file)
    if len(sheet.header) != 2:
        raise ProjectError(
            f"{sheet.name}: has {len(sheet.header)} column(s), and needs two: question and answer"
        )
    if len(sheet.rows) > _MOST_QUESTIONS:
        raise ProjectError(f"{sheet.name}: has more than {_MOST_QUESTIONS:,} questions")
    has_headings = all(len(words(one)) <= _MOST_HEADING_WORDS for one in sheet.header)
    step = -1 if has_headings and sheet.header[0].strip().lower() in _ANSWER_HEADINGS else 1
    questions: dict[str, list[str]] = {} if has_headings else {sheet.header[1]: [sheet.header[0]]}
    for at, row in enumerate(sheet.rows):
        question, answer = row[::step]
        if not (question and answer):
            raise ProjectError(f"{sheet.place(at)}: has no {'answer' if question else 'question'}")
        questions.setdefault(answer, []).append(question)
    added = {
        f"file_{at}": Answer(text=text, questions=tuple(examples))
        for at, (text, examples) in enumerate(questions.items(), start=1)
    }
    return schema.model_copy(update={"answers": {**schema.answers, **added}, "answers_file": None})
