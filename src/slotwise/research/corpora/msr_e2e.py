"""The Microsoft Dialogue Challenge's corpus: a TSV file for each of movie, restaurant and taxi."""

import logging
import re
from collections import Counter
from collections.abc import Sequence

from slotwise.core.errors import ProjectError
from slotwise.core.schema import GENERAL
from slotwise.core.state import Value
from slotwise.core.text import key
from slotwise.importers.collecting import Collector
from slotwise.importers.messages import Message
from slotwise.importers.source import Corpus, Source
from slotwise.project.headings import slot_name
from slotwise.research.corpora.msr_e2e_acts import parse_acts, parse_value

logger = logging.getLogger(__name__)

_DEV_SHARE = 500 / 10_087
_COLUMNS = "a session, a message id, a time, user or agent, and a text, with tabs between them"
_SPEAKER, _TEXT = 3, 4
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')
_NO_WISHES = {"greeting", "closing", "result", "multiple_choice_list", "task_complete"}


def read_msr_e2e(source: Source) -> Corpus:
    collector = Collector("msr-e2e")
    for name in source.parts("*.tsv" if source.path.suffix == ".tsv" else "*_all.tsv"):
        domain = slot_name(source.place(name).stem.partition("_all")[0], [GENERAL])
        for session, rows in _sessions(source, name, collector.left_out).items():
            messages = [_message(cells, domain, collector.left_out) for cells in rows]
            collector.add(None, f"{domain}-{session}", messages)
    return collector.corpus(dev_share=_DEV_SHARE)


def _sessions(source: Source, name: str, left_out: Counter[str]) -> dict[str, list[list[str]]]:
    # Not a CSV reader: the movie file does not escape quotes, so one would swallow many rows.
    rows = [
        (number, [_unquoted(cell) for cell in line.split("\t")])
        for number, line in enumerate(source.lines(name), start=1)
        if line.strip()
    ]
    if not any(_is_message(cells) for _, cells in rows):
        raise ProjectError(f"{source.place(name)}:1: expected {_COLUMNS}")
    sessions: dict[str, list[list[str]]] = {}
    for number, cells in rows:
        if _is_message(cells):
            sessions.setdefault(cells[0], []).append(cells)
        elif not key(cells[0]).startswith("session"):
            if not left_out["unreadable_rows"]:
                place = source.place(name)
                logger.warning("%s:%d: left out, since it is not %s", place, number, _COLUMNS)
            left_out["unreadable_rows"] += 1
    return sessions


def _is_message(cells: Sequence[str]) -> bool:
    return len(cells) > _TEXT and bool(cells[0]) and cells[_SPEAKER].lower() in ("user", "agent")


def _unquoted(cell: str) -> str:
    found = _QUOTED.fullmatch(cell.strip())
    return (found[1].replace('""', '"') if found else cell).strip()


def _message(cells: Sequence[str], domain: str, left_out: Counter[str]) -> Message:
    acts = parse_acts(cells[_TEXT + 1 :], left_out)
    if cells[_SPEAKER].lower() == "agent":
        named = [(name, list(arguments)) for name, arguments in acts]
        return Message(False, cells[_TEXT], domain, acts=named or None)
    values: dict[str, Value] = {}
    requests = []
    for name, arguments in acts:
        for slot, written in arguments.items():
            if slot in _NO_WISHES:
                left_out["values_that_are_no_wishes"] += bool(written)
            elif value := parse_value(written):
                values[slot] = value
            elif name == "request":
                requests.append((domain, slot))
    return Message(True, cells[_TEXT], domain, {domain: values}, requests)
