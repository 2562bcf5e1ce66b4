from pathlib import Path
from typing import Annotated

import typer

from slotwise.cli.common import (
    AssistantOrTable,
    EngineName,
    ModelsProject,
    NewerTables,
    Trust,
    pairs,
    printable,
)
from slotwise.core.errors import SlotwiseError


def command(
    path: AssistantOrTable,
    files: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[FILE]...", help="Test files, or folders of them. [default: PROJECT/tests]"
        ),
    ] = None,
    project: ModelsProject = None,
    table: NewerTables = None,
    engine: EngineName = "onnx",
    trust: Trust = False,
    show: Annotated[bool, typer.Option("--show", help="Also print those that pass.")] = False,
) -> None:
    """Play written conversations, and check each reply. Exits with 1 if one fails."""
    from slotwise.assistant.definition import open_definition
    from slotwise.testing.playing import play
    from slotwise.testing.report import report
    from slotwise.testing.script_file import TESTS_FOLDER, read_scripts, script_files

    definition = open_definition(path, project, trust=trust)
    if not files:
        if definition.project is None:
            hint = ", or give its project with --project" if definition.model else ""
            raise SlotwiseError(f"{path}: only a project has its own tests. Name the files{hint}")
        files = [definition.project.path / TESTS_FOLDER]
        if not files[0].is_dir():
            raise SlotwiseError(f"{files[0]}: no such folder. Put .yaml files of tests in it")
    tables = definition.tables(pairs("--table", table, "DOMAIN=FILE_OR_URL"))
    scripts = [
        script
        for file in script_files(files)
        for script in read_scripts(file, definition.schema, tables)
    ]
    failed = 0
    for played in play(definition.responder(definition.engine(engine), tables), scripts):
        failed += not played.has_passed
        if show or not played.has_passed:
            typer.echo(printable(report(played)) + "\n")
    typer.echo(f"{len(scripts) - failed:,} passed, {failed:,} failed")
    if failed:
        raise typer.Exit(1)
