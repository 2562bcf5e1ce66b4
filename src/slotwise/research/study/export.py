"""Drawing a study's dialogues, and writing its sheets and its key."""

import csv
import hashlib
import logging
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any

from slotwise.core.dialogue import Dialogue, fingerprint
from slotwise.core.errors import ProjectError, SlotwiseError
from slotwise.core.spreadsheet import text_cell
from slotwise.evaluation.predictions import Predictions
from slotwise.evaluation.scoring import Scoring, signature
from slotwise.evaluation.submission import read_submission
from slotwise.files import write_text
from slotwise.project.folder import Project, drafting, refuse_existing, split_path
from slotwise.research.study.filling import filled_replies
from slotwise.research.study.key import REFERENCE, Item, Key, Row, round_folder, write_key
from slotwise.research.study.scales import (
    BLIND_ROUND,
    INSTRUCTIONS_FILE,
    ROUNDS,
    instructions,
    scales_of,
)
from slotwise.research.study.typography import level

logger = logging.getLogger(__name__)

_NO_REPLY = "(no reply)"
_TAG_LETTERS = "bcdfghjkmnpqrstvwxz"


def export_study(
    project: Project,
    systems: Mapping[str, Path],
    out: Path,
    *,
    split: str = "test",
    dialogues: int = 50,
    turns: int | None = None,
    graders: int = 5,
    seed: int = 0,
) -> dict[str, Any]:
    """Write a new study of the `systems`' prediction files at `out`, and count what it holds.

    `turns` is how many are drawn from each dialogue; all if `None`.
    """
    if not systems or REFERENCE in map(str.lower, systems):
        raise SlotwiseError(f"give one or more systems, and call none of them {REFERENCE!r}")
    refuse_existing(out)
    said = {name: _read_system(path, project, split) for name, path in systems.items()}
    random = Random(seed)
    candidates = [one for one in project.dialogues(split) if _ratable_turns(one, said)]
    if not candidates:
        raise ProjectError(
            f"{split_path(project.path, split)}: no dialogue has a human reply and one from "
            "every system"
        )
    if len(candidates) < dialogues:
        logger.warning("Only %d dialogues have replies from every system.", len(candidates))
    drawn = {one.id: one for one in random.sample(candidates, min(dialogues, len(candidates)))}
    items = [item for one in drawn.values() for item in _items(one, said, project, turns, random)]

    about = {"split": split, "data": fingerprint(drawn.values())[:8], "seed": str(seed)}
    tag = _tag(items, seed)
    sheets = {
        (grader, round_): _shuffled(items, grader, round_, tag)
        for round_ in ROUNDS
        for grader in range(1, graders + 1)
    }
    key = Key(
        signature=signature({"study": tag, **about}),
        systems=tuple(systems),
        items=tuple(items),
        rows={name: row for rows in sheets.values() for name, row in rows.items()},
    )
    levelled = {
        name: [(level(turn.user), level(turn.system or "")) for turn in dialogue.turns]
        for name, dialogue in drawn.items()
    }
    with drafting(out) as draft:
        write_key(draft, key)
        for round_ in ROUNDS:
            write_text(round_folder(draft, round_) / INSTRUCTIONS_FILE, instructions(round_))
        for (grader, round_), rows in sheets.items():
            path = round_folder(draft, round_) / f"grader-{grader}-round-{round_}.csv"
            _write_sheet(path, round_, {n: items[row.item] for n, row in rows.items()}, levelled)
    return {
        "dialogues": len(drawn),
        "turns": len({(item.dialogue, item.turn) for item in items}),
        "graders": graders,
        "rows": [len(sheets[1, round_]) for round_ in ROUNDS],
        "signature": key.signature,
    }


def _read_system(path: Path, project: Project, split: str) -> Predictions:
    predictions = read_submission(path, project, split).predictions
    if not any(turn.text or turn.response for turns in predictions.values() for turn in turns):
        raise ProjectError(f"{path}: has no replies to rate")
    return Scoring(project.schema, project.tables).in_project_terms(predictions)


def _ratable_turns(dialogue: Dialogue, said: Mapping[str, Predictions]) -> list[int]:
    answered = min(len(predictions.get(dialogue.id, ())) for predictions in said.values())
    return [at for at, turn in enumerate(dialogue.turns[:answered]) if turn.system]


def _items(
    dialogue: Dialogue,
    said: Mapping[str, Predictions],
    project: Project,
    turns: int | None,
    random: Random,
) -> Iterator[Item]:
    replies = {
        system: filled_replies(
            dialogue, predictions[dialogue.id], project, f"{system}/{dialogue.id}"
        )
        for system, predictions in said.items()
    }
    replies[REFERENCE] = [turn.system or "" for turn in dialogue.turns]
    ratable = _ratable_turns(dialogue, said)
    for turn in sorted(random.sample(ratable, min(turns or len(ratable), len(ratable)))):
        authors: dict[str, list[str]] = {}
        for system, texts in replies.items():
            authors.setdefault(level(texts[turn]) or _NO_REPLY, []).append(system)
        for reply, systems in authors.items():
            yield Item(dialogue=dialogue.id, turn=turn, reply=reply, systems=tuple(systems))


def _tag(items: Sequence[Item], seed: int) -> str:
    """Opens every id, so that a sheet from another study is never scored with this key."""
    digest = hashlib.sha256(f"{seed}{[item.model_dump_json() for item in items]}".encode()).digest()
    return "".join(_TAG_LETTERS[byte % len(_TAG_LETTERS)] for byte in digest[:5])


def _shuffled(items: Sequence[Item], grader: int, round_: int, tag: str) -> dict[str, Row]:
    """One sheet's rows by id, in an order of its own."""
    positions = [
        at for at, item in enumerate(items) if round_ == BLIND_ROUND or item.systems != (REFERENCE,)
    ]
    Random(f"{tag}/{grader}/{round_}").shuffle(positions)
    # A later turn's context shows the human reply to an earlier one, so it must come after it.
    positions.sort(key=lambda at: items[at].turn)
    return {
        f"{tag}-{grader}-{round_}-{number:04}": Row(grader, round_, at)
        for number, at in enumerate(positions, start=1)
    }


def _write_sheet(
    path: Path,
    round_: int,
    items: Mapping[str, Item],
    exchanges: Mapping[str, Sequence[tuple[str, str]]],
) -> None:
    is_blind = round_ == BLIND_ROUND
    texts = ["earlier turns", "user", *([] if is_blind else [REFERENCE]), "reply"]
    scales = [f"{scale.name} (0-2)" for scale in scales_of(round_)]
    # The byte-order mark tells Excel that the file is UTF-8.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file, quoting=csv.QUOTE_ALL)
        writer.writerow(["id", *texts, *scales])
        for name, item in items.items():
            *earlier, (user, reference) = exchanges[item.dialogue][: item.turn + 1]
            context = "\n".join(f"User: {asked}\nAssistant: {told}" for asked, told in earlier)
            cells = [context, user, *([] if is_blind else [reference]), item.reply]
            writer.writerow([name, *map(text_cell, cells), *[""] * len(scales)])
