from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any

import typer

from slotwise.cli.common import AsJson, ProjectPath, echo_json, pairs, printable

app = typer.Typer(
    help="Have people rate replies, as in PPTOD's human study.",
    no_args_is_help=True,
    rich_markup_mode=None,
)


@app.command("export")
def export(
    project: ProjectPath,
    system: Annotated[
        list[str],
        typer.Option(metavar="NAME=FILE", help="A system's predictions. Repeat it for each."),
    ],
    out: Annotated[Path, typer.Option(metavar="STUDY", help="A new folder.")],
    split: Annotated[str, typer.Option(help="train, dev or test.")] = "test",
    dialogues: Annotated[int, typer.Option(min=1, metavar="N", help="How many to draw.")] = 50,
    turns: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="How many to draw from each. [default: all]"),
    ] = None,
    graders: Annotated[int, typer.Option(min=1, metavar="N", help="How many will rate.")] = 5,
    seed: Annotated[int, typer.Option(help="Decides the draw and the order of rows.")] = 0,
    as_json: AsJson = False,
) -> None:
    """Write blind, shuffled rating sheets, and their key."""
    from slotwise.project.folder import Project
    from slotwise.research.study.export import export_study
    from slotwise.research.study.key import KEY_FILE, round_folder

    files = {
        name: Path(f).expanduser() for name, f in pairs("--system", system, "NAME=FILE").items()
    }
    counts = export_study(
        Project(project),
        files,
        out,
        split=split,
        dialogues=dialogues,
        turns=turns,
        graders=graders,
        seed=seed,
    )
    if as_json:
        echo_json(counts)
        return
    first, second = counts["rows"]
    typer.echo(
        f"{out}: {counts['dialogues']:,} dialogues, {counts['turns']:,} turns, {graders} graders\n"
        f"  {round_folder(out, 1)}: {first:,} rows a grader. Hand these out first\n"
        f"  {round_folder(out, 2)}: {second:,} rows a grader. These name the human reply, so "
        "hand them out once round 1 is back\n"
        f"  {out / KEY_FILE}: keep this from the graders"
    )


@app.command("score")
def score(
    study: Annotated[Path, typer.Argument(metavar="STUDY", help="The folder with the key.")],
    sheets: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[SHEET]...", help="Filled sheets, or folders of them. [default: the study's]"
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Turn filled sheets into means, Fleiss' kappa and sign tests."""
    from slotwise.research.study.results import score_study

    result = score_study(study, sheets or ())
    if as_json:
        echo_json(result)
    else:
        typer.echo(printable("\n".join([*_lines(result["scales"]), result["signature"]])))


def _lines(scales: Mapping[str, Any]) -> Iterator[str]:
    columns = list(scales.values())
    rows = [
        ("", [name.capitalize() for name in scales]),
        *((name, [f"{c['means'][name]:.2f}" for c in columns]) for name in columns[0]["means"]),
        ("Fleiss' kappa", ["-" if c["kappa"] is None else f"{c['kappa']:.3f}" for c in columns]),
        ("Graders", [str(column["graders"]) for column in columns]),
    ]
    width = max(len(title) for title, _ in rows)
    for title, cells in rows:
        yield title.ljust(width) + "".join(cell.rjust(15) for cell in cells)
    if "truthfulness" in scales:
        yield "The reference's Truthfulness is 2 by definition."
    yield "\nSign tests, two-sided, over dialogues (won-lost-tied)"
    tests = [
        (name.capitalize(), f"{test['first']} against {test['second']}", test)
        for name, scale in scales.items()
        for test in scale["sign_tests"]
    ]
    width = max((len(pair) for _, pair, _ in tests), default=0)
    for name, pair, test in tests:
        record = "{wins}-{losses}-{ties}".format_map(test)
        yield f"{name:<15}{pair:<{width}}{record:>11}  p = {test['p']:.3g}"
