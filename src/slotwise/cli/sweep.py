from pathlib import Path
from typing import Annotated

import typer

from slotwise.cli.common import AsJson, echo_json, pairs, printable
from slotwise.core.errors import SlotwiseError


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A sweep file, in YAML.")],
    out: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Holds the runs. Name it again to go on."),
    ] = None,
    listing: Annotated[
        bool, typer.Option("--list", help="List the runs and their state, and train nothing.")
    ] = False,
    settings: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="KEY=VALUE", help="Give every run this setting."),
    ] = None,
    only: Annotated[
        list[str] | None, typer.Option(metavar="AXIS=A,B", help="Cut an axis down to these values.")
    ] = None,
    use: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=FOLDER", help="Take a project or base of the file from here."),
    ] = None,
    keep_models: Annotated[
        bool | None,
        typer.Option(
            "--keep-models/--discard-models",
            help="Whether a model stays once it is scored. [default: the file's, or keep]",
            show_default=False,
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Train and score every combination of some settings, and tabulate the scores."""
    from slotwise.research.sweeps.file import read_sweep
    from slotwise.research.sweeps.sweep import list_runs, run_sweep
    from slotwise.research.sweeps.tables import as_text

    sweep = read_sweep(
        file,
        settings=pairs("--set", settings, "KEY=VALUE"),
        only=pairs("--only", only, "AXIS=A,B"),
        use=pairs("--use", use, "NAME=FOLDER"),
    )
    if listing:
        states = list_runs(sweep, out)
        if as_json:
            echo_json([cell.as_json() | {"state": state} for cell, state in states])
            return
        width = max(len(cell.name) for cell, _ in states)
        for cell, state in states:
            typer.echo(printable(f"{cell.name:<{width}}  {state}"))
        typer.echo(f"{sum(state == 'done' for _, state in states)} of {len(states)} done")
        return
    if out is None:
        raise SlotwiseError("give --out FOLDER, or --list")

    report = run_sweep(sweep, out, keep_models=keep_models, progress=True)
    if as_json:
        echo_json(report.as_json())
    else:
        typer.echo(printable(as_text(report.summary)))
        typer.echo(f"Tables, plots and predictions are in {report.folder}")
    if report.failures:
        causes = "".join(f"\n  {name}: {cause}" for name, cause in report.failures.items())
        raise SlotwiseError(f"{len(report.failures)} of {len(sweep.cells)} runs failed:{causes}")
