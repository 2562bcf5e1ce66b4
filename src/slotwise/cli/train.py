from pathlib import Path
from typing import Annotated

import typer

from slotwise.cli.common import ProjectPath, is_main_process, pairs
from slotwise.cli.training_options import Base, Minutes, Overwrite, Resume, Seed, Set, Steps


def command(
    project: ProjectPath,
    out: Annotated[Path, typer.Option(metavar="MODEL", help="The model folder to write.")],
    recipe: Annotated[
        str | None,
        typer.Option(
            help="compact, compact-fixed, pptod, pptod-cascaded, opal or MODULE:CLASS. "
            "[default: compact, or compact-fixed with a --base that does not know compact]"
        ),
    ] = None,
    preset: Annotated[
        str | None, typer.Option(help="A paper's settings, such as pptod or opal.")
    ] = None,
    tasks: Annotated[
        list[str] | None,
        typer.Option(metavar="TASK,...", help="Of intent, state, act and response. [default: all]"),
    ] = None,
    base: Base = None,
    fraction: Annotated[
        float | None, typer.Option(help="The share of the training dialogues to use, from 0 to 1.")
    ] = None,
    shots: Annotated[
        int | None, typer.Option(help="Use this many training dialogues for each intent.")
    ] = None,
    simulated: Annotated[
        int | None,
        typer.Option(help="Add this many simulated dialogues. [default: as many as are needed]"),
    ] = None,
    seed: Seed = None,
    minutes: Minutes = None,
    steps: Steps = None,
    settings: Set = None,
    resume: Resume = False,
    overwrite: Overwrite = False,
) -> None:
    """Train a model on a project's dialogues and corrections."""
    from slotwise.training.train import train

    train(
        project,
        out,
        recipe=recipe,
        base=base,
        preset=preset,
        tasks=",".join(tasks) if tasks else None,
        fraction=fraction,
        shots=shots,
        simulated=simulated,
        seed=seed,
        minutes=minutes,
        steps=steps,
        settings=pairs("--set", settings, "KEY=VALUE"),
        resume=resume,
        overwrite=overwrite,
        progress=True,
    )
    if is_main_process():
        typer.echo(f"Wrote {out}. Talk to it with: slotwise chat {out}")
        if (project / "tests").is_dir():
            typer.echo(f"Test it with: slotwise test {out} --project {project}")
        typer.echo(f"Later edits to the project need no training: add --project {project}")
