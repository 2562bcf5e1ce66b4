"""Chat logs (conversation, speaker, text) and intent lists (text, label) kept as tables."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from dateutil.parser import parse

from slotwise.core.dialogue import Dialogue, Turn
from slotwise.core.errors import ProjectError, unknown
from slotwise.core.schema import Schema
from slotwise.core.text import fold, key, words
from slotwise.importers.source import Corpus, Source
from slotwise.tables.table_files import Sheet, read_sheet

_CONVERSATIONS = "conversation conv dialogue dialog chat session thread ticket"
_NUMBERED = [noun + end for end in ("id", "no", "number", "") for noun in _CONVERSATIONS.split()]
# The likeliest heading of each kind comes first.
_HEADINGS = {
    "conversation": " ".join([*_NUMBERED, "id"]),
    "speaker": "speaker role sendertype authortype sender from author who party actor",
    "text": "text message utterance messagetext msg body content query sentence phrase example "
    "question",
    "label": "intent label intentname category class tag topic",
    "order": "timestamp sentat createdat datetime time turn turnid sequence order",
}
_SIDES = dict.fromkeys(
    ("user", "usr", "customer", "visitor", "client", "guest", "caller", "enduser"), "user"
) | dict.fromkeys(
    ("agent", "bot", "chatbot", "system", "sys", "assistant", "operator", "support", "staff"),
    "agent",
)
_ANYONE = "*"
_TERMINAL_CODES = re.compile(r"\x1b\[[\d;]*m|\x00")


class _Message(NamedTuple):
    side: str
    text: str
    intent: str
    order: str


def read_csv(source: Source) -> Corpus:
    sheet = read_sheet(source.path)
    columns = _find_columns(sheet, source.options.columns)
    if not sheet.rows:
        raise ProjectError(f"{source.path}: no rows under the headings")
    left_out: Counter[str] = Counter()
    if {"conversation", "speaker"} <= columns.keys():
        # A log's "category" or "topic" is that of the whole conversation.
        heading = sheet.header[columns["label"]] if "label" in columns else "intent"
        if "label" not in source.options.columns and "intent" not in key(heading):
            del columns["label"]
        dialogues = list(_chats(sheet, columns, source, left_out))
    else:
        dialogues = list(_examples(sheet, columns, source.path))
    intents = {turn.intent for dialogue in dialogues for turn in dialogue.turns if turn.intent}
    return Corpus(Schema(intents=tuple(sorted(intents))), {"train": dialogues}, left_out=+left_out)


def read_examples(sheet: Sheet, path: Path) -> list[Dialogue]:
    """Texts with their categories, as one-turn dialogues that are named after `path`."""
    keys = [key(heading) for heading in sheet.header]
    if not ({"text", "category"} <= set(keys) and sheet.rows):
        raise ProjectError(f"{path}: expected rows under the headings text and category")
    columns = {"text": keys.index("text"), "label": keys.index("category")}
    return list(_examples(sheet, columns, path))


def _find_columns(sheet: Sheet, chosen: Mapping[str, str]) -> dict[str, int]:
    keys = [key(heading) for heading in sheet.header]
    columns = {}
    for kind, heading in chosen.items():
        if kind not in _HEADINGS:
            raise ProjectError("--column: " + unknown("kind of column", kind, _HEADINGS))
        if key(heading) not in keys:
            raise ProjectError(f"{sheet.name}: " + unknown("column", heading, sheet.header))
        columns[kind] = keys.index(key(heading))
    for kind, usual in _HEADINGS.items():
        free = [at for one in usual.split() for at, found in enumerate(keys) if found == one]
        free = [at for at in free if at not in columns.values()]
        if free and kind not in columns:
            columns[kind] = free[0]
    is_list = "speaker" not in columns and ("label" in columns or "conversation" not in columns)
    for kind in ("text", "label") if is_list else ("text", "conversation", "speaker"):
        if kind not in columns:
            raise ProjectError(
                f"{sheet.name}: no {kind} column among {', '.join(map(repr, sheet.header))}. A "
                "chat log needs conversation, speaker and text, and an intent list text and "
                f"label. Name one with --column {kind}=HEADING"
            )
    return columns


def _records(sheet: Sheet, columns: Mapping[str, int]) -> Iterator[tuple[str, dict[str, str]]]:
    """Each row's place, and its cells by kind, each on one line."""
    spellings: dict[str, str] = {}
    for line, row in zip(sheet.lines, sheet.rows, strict=True):
        cells = {
            kind: " ".join(_TERMINAL_CODES.sub("", row[at]).split()) for kind, at in columns.items()
        }
        # "Refund" and "refund" are one label, spelt as it first was.
        label = cells.get("label", "")
        cells["label"] = spellings.setdefault(fold(label), label)
        yield f"{sheet.name}:{line}", cells


def _examples(sheet: Sheet, columns: Mapping[str, int], path: Path) -> Iterator[Dialogue]:
    for number, (place, cells) in enumerate(_records(sheet, columns), start=1):
        for kind in ("text", "label"):
            if not cells[kind]:
                raise ProjectError(f"{place}: the {kind} is empty. Fill it in, or remove the row")
        turn = Turn(user=cells["text"], intent=cells["label"])
        yield Dialogue(id=f"{path.stem}-{number}", turns=(turn,))


def _chats(
    sheet: Sheet, columns: Mapping[str, int], source: Source, left_out: Counter[str]
) -> Iterator[Dialogue]:
    speakers = _declared(source.options.speakers)
    chats: dict[str, list[_Message]] = {}
    for place, cells in _records(sheet, columns):
        if not cells["text"]:
            left_out["empty_messages"] += 1
        elif (side := _side(cells["speaker"], speakers, place)) == "skip":
            left_out["skipped_messages"] += 1
        elif not cells["conversation"]:
            raise ProjectError(f"{place}: the conversation is empty. Give it on every row")
        else:
            message = _Message(side, cells["text"], cells["label"], cells.get("order", ""))
            chats.setdefault(cells["conversation"], []).append(message)
    if key(sheet.header[columns["conversation"]]) == "id" and len(chats) == len(sheet.rows) > 1:
        raise ProjectError(
            f"{sheet.name}: every row has its own id, so that column names messages. Name the "
            "conversation's with --column conversation=HEADING"
        )
    for name, messages in chats.items():
        runs = [list(run) for _, run in groupby(_in_order(messages), lambda one: one.side)]
        if runs[0][0].side == "agent":
            # A turn opens with the user's words, so these have no place.
            left_out["opening_agent_messages"] += len(runs.pop(0))
        if runs:
            turns = (_turn(*runs[at : at + 2]) for at in range(0, len(runs), 2))
            yield Dialogue(id=name, turns=tuple(turns))
        else:
            left_out["conversations_without_a_user"] += 1


def _turn(said: Sequence[_Message], replied: Sequence[_Message] = ()) -> Turn:
    return Turn(
        user=" ".join(one.text for one in said),
        system=" ".join(one.text for one in replied) or None,
        intent=next((one.intent for one in reversed(said) if one.intent), None),
    )


def _in_order(messages: list[_Message]) -> list[_Message]:
    """By number or time where each message has one, as some exports put the newest first."""
    try:
        places = _positions([one.order for one in messages])
    except (ValueError, OverflowError):
        return messages
    step = -1 if places[0] > places[-1] else 1  # keeps ties in the order they were sent
    pairs = list(zip(places, messages, strict=True))[::step]
    return [one for _, one in sorted(pairs, key=lambda pair: pair[0])]


def _positions(texts: Sequence[str]) -> list[float]:
    with suppress(ValueError):
        return [float(text) for text in texts]
    readings = [[parse(text, dayfirst=way).timestamp() for text in texts] for way in (False, True)]
    # Of 03/01 as March and as January, the right one keeps a conversation shortest.
    return min(readings, key=lambda times: max(times) - min(times))


def _declared(speakers: Mapping[str, str]) -> dict[str, str]:
    sides = _SIDES | {"skip": "skip"}
    for side in speakers.values():
        if key(side) not in sides:
            raise ProjectError("--speaker: " + unknown("side", side, ("user", "agent", "skip")))
    return {key(name): sides[key(side)] for name, side in speakers.items()}


def _side(speaker: str, declared: Mapping[str, str], place: str) -> str:
    if not speaker:
        raise ProjectError(f"{place}: the speaker is empty. Give it on every row")
    # "Agent (Sam)" and "visitor_17" say it in a word; "Customer Support" says both.
    sides = {_SIDES.get(word.key.rstrip("0123456789")) for word in words(speaker)} - {None}
    is_team = key(speaker).endswith(("service", "care", "success"))
    by_word = sides.pop() if len(sides) == 1 and not is_team else None
    side = (
        declared.get(key(speaker)) or _SIDES.get(key(speaker)) or by_word or declared.get(_ANYONE)
    )
    if side is None:
        raise ProjectError(
            f"{place}: unknown speaker {speaker!r}. Say who that is with --speaker "
            f"'{speaker}=user' or --speaker '{speaker}=agent'; '*=user' covers everyone else"
        )
    return side
