"""Options and output that several verbs share."""

import json
import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from slotwise.core.errors import SlotwiseError

ProjectPath = Annotated[Path, typer.Argument(metavar="PROJECT", help="A project folder.")]
AssistantPath = Annotated[
    Path, typer.Argument(metavar="ASSISTANT", help="A project, or a model folder.")
]
AssistantOrTable = Annotated[
    Path, typer.Argument(metavar="ASSISTANT", help="A table file, a project, or a model folder.")
]
ModelsProject = Annotated[
    Path | None,
    typer.Option(
        "--project",
        metavar="PROJECT",
        help="Give a model this project's settings and tables, without retraining.",
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON alone on standard output.")]
EngineName = Annotated[
    str, typer.Option("--engine", metavar="onnx|torch", help="What runs the model.")
]
NewerTables = Annotated[
    list[str] | None,
    typer.Option("--table", metavar="DOMAIN=FILE_OR_URL", help="Newer rows, without retraining."),
]
StoreUrl = Annotated[
    str | None,
    typer.Option(
        "--store",
        metavar="URL",
        envvar="SLOTWISE_STORE",
        help="A SQLite or PostgreSQL database. [default: one in the user's data folder]",
    ),
]
Trust = Annotated[
    bool,
    typer.Option(
        "--trust",
        envvar="SLOTWISE_TRUST",
        help="Let a model folder call its function, use variables, and read tables outside itself.",
    ),
]
IntentThreshold = Annotated[
    float | None,
    typer.Option(
        metavar="0..1", help="Call a less likely intent out_of_scope. [default: the model's]"
    ),
]


def pairs(option: str, given: Sequence[str] | None, form: str) -> dict[str, str]:
    """The values of an option that is written `NAME=VALUE` and can be repeated."""
    found: dict[str, str] = {}
    for text in given or ():
        name, _, value = text.partition("=")
        if not name or not value:
            raise SlotwiseError(f"{option} {text}: write it as {form}")
        if name in found:
            raise SlotwiseError(f"{option}: {name!r} is given twice")
        found[name] = value
    return found


def is_main_process() -> bool:
    """False in the others that a launcher such as `torchrun` starts, which keep quiet."""
    return os.environ.get("RANK", "0") == "0"


def printable(text: str) -> str:
    """`text` without control characters, which a terminal would obey."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", text)


def echo_json(value: Any) -> None:
    typer.echo(json.dumps(value))


def echo_either(value: Any, text: str, as_json: bool) -> None:
    typer.echo(json.dumps(value) if as_json else printable(text))


def echo_counts(path: Path, counts: Mapping[str, Any], as_json: bool) -> None:
    if as_json:
        echo_json(counts)
        return
    typer.echo(f"{path}: {counts['dialogues']:,} dialogues, {counts['turns']:,} turns")
    for split, within in counts["splits"].items():
        typer.echo(f"  {split}: {within['dialogues']:,} dialogues, {within['turns']:,} turns")
    for domain, rows in counts["rows"].items():
        typer.echo(f"  table {domain}: {rows:,} rows")
