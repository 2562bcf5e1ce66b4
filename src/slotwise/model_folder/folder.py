"""Reading and writing the records of a model folder. It holds no pickle."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from slotwise.core.errors import ModelError, ProjectError
from slotwise.core.schema import Schema
from slotwise.files import Record, parse_json, read_text, validate, write_text
from slotwise.model_folder.card import MODEL_FORMAT, OLDEST_FORMAT, Card, Learnt, TokenLayout
from slotwise.model_folder.checksums import checksums_of

CARD_FILE = "card.json"
TOKENIZER_FILE = "tokenizer.json"
ENGINE_FOLDER = "engine"
INTENTS_FOLDER = "intents"
MODEL_SCHEMA_FILE = "schema.json"
_LEARNT_FILE = "learnt.json"
TOKENS_FILE = "tokens.json"
INCOMING_FOLDER = ".incoming"
"""Holds a finished model while it is moved into a folder that exists already."""
_INNER_WORK_FOLDER = ".training"


def is_model(path: Path) -> bool:
    return (path / CARD_FILE).is_file()


def work_folder(model: Path) -> Path:
    """Where a training run keeps its checkpoint and logs until `model` is whole."""
    model = model.resolve()
    if os.path.ismount(model):  # what is beside a volume is read-only, or goes with its container
        return model / _INNER_WORK_FOLDER
    return model.with_name(f"{model.name}.training")


def is_unfinished(path: Path) -> bool:
    return bool(path.resolve().name) and work_folder(path).is_dir() and not is_model(path)


def is_vacant(path: Path) -> bool:
    """Whether it is absent, or holds nothing of anybody's."""
    harmless = (INCOMING_FOLDER, _INNER_WORK_FOLDER, "lost+found")
    return not path.exists() or (path.is_dir() and all(o.name in harmless for o in path.iterdir()))


def check_destination(out: Path, may_replace: bool) -> None:
    """Refuse a folder that a new model must not be written to."""
    if not (is_vacant(out) or is_model(out)):
        raise ModelError(f"{out}: exists and is not a model. Choose another folder")
    if Path.cwd().is_relative_to(out.resolve()):
        raise ModelError(f"{out}: is the current folder. Name a folder for the model")
    if is_model(out) and not may_replace:
        raise ModelError(f"{out}: holds a model. Choose another folder, or pass --overwrite")


@dataclass(frozen=True)
class ModelFolder:
    path: Path
    card: Card
    schema: Schema
    learnt: Learnt
    tokens: TokenLayout | None
    """`None` for a model that only matches intents, and so has no decoder."""

    @classmethod
    def read(cls, folder: str | os.PathLike[str]) -> Self:
        path = Path(folder)
        if not is_model(path):
            unfinished = is_unfinished(path)
            advice = ". Its training has not finished; see train --resume" if unfinished else ""
            raise ModelError(f"{path}: not a model, since it has no {CARD_FILE}{advice}")
        card = read_record(Card, path / CARD_FILE)
        if card.pretraining:
            raise ModelError(
                f"{path}: is a pre-trained base, which knows no project yet. Fine-tune it: "
                f"slotwise train PROJECT --out MODEL --recipe {card.recipe} --base {path}"
            )
        learnt = read_record(Learnt, path / _LEARNT_FILE)
        if card.format == OLDEST_FORMAT and not card.data.get("turns", 1):
            # It learnt replies from simulated dialogues alone, and code's own are better.
            tasks = tuple(task for task in learnt.tasks if task not in ("act", "response"))
            learnt = learnt.model_copy(update={"tasks": tasks})
        return cls(
            path,
            card,
            read_record(Schema, path / MODEL_SCHEMA_FILE),
            learnt,
            read_record(TokenLayout, path / TOKENS_FILE) if learnt.generated_tasks else None,
        )

    def write(self) -> None:
        write_text(
            self.path / MODEL_SCHEMA_FILE,
            self.schema.model_dump_json(indent=2, exclude_defaults=True),
        )
        write_text(self.path / _LEARNT_FILE, self.learnt.model_dump_json())
        if self.tokens:
            write_text(self.path / TOKENS_FILE, self.tokens.model_dump_json())
        write_card(self.path, self.card)


def write_card(folder: Path, card: Card) -> None:
    """Last of all, since it holds the checksums of the other files."""
    card = card.model_copy(update={"checksums": checksums_of(folder)})
    write_text(folder / CARD_FILE, card.model_dump_json(indent=2))


def read_record(kind: type[Record], path: Path) -> Record:
    try:
        data: Any = parse_json(read_text(path), path)
        version = data.get("format") if kind is Card and isinstance(data, dict) else None
        if isinstance(version, int) and version > MODEL_FORMAT:
            raise ModelError(
                f"{path}: model format {version} is newer than this slotwise reads "
                f"({MODEL_FORMAT}). Upgrade slotwise"
            )
        if isinstance(version, int) and version < OLDEST_FORMAT:
            raise ModelError(f"{path}: model format {version} was never released. Train it again")
        if version == OLDEST_FORMAT and data.get("recipe") == "compact":
            data["recipe"] = "compact-fixed"
        return validate(kind, data, lambda _: str(path))
    except ProjectError as error:
        raise ModelError(str(error)) from error
