from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from slotwise.cli.common import ProjectPath
from slotwise.core.errors import SlotwiseError


def command(
    project: ProjectPath,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The dialogue file to write.")],
    dialogues: Annotated[int, typer.Option(min=1, help="How many.")] = 100,
    seed: int = 0,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the file.")] = False,
) -> None:
    """Write simulated dialogues, such as train uses, to read or to keep."""
    from slotwise.project.dialogue_files import write_dialogues
    from slotwise.project.folder import Project
    from slotwise.simulation.dialogues import Simulator

    if out.exists() and not overwrite:
        raise SlotwiseError(f"{out}: already exists. Choose another file, or pass --overwrite")
    opened = Project(project)
    simulator = Simulator(opened.schema, opened.tables)
    write_dialogues(out, islice(simulator.dialogues(seed), dialogues))
    typer.echo(f"Wrote {dialogues:,} simulated dialogues to {out}")
