from typing import Annotated

import typer

from slotwise.cli.common import AsJson, ProjectPath, echo_json


def command(
    project: ProjectPath,
    split: Annotated[str, typer.Option(help="train, dev or test.")] = "train",
    as_json: AsJson = False,
) -> None:
    """Propose states for the turns that have none, by matching the project's values."""
    from slotwise.importers.labelling import label_project
    from slotwise.project.folder import Project

    counts = label_project(Project(project), split)
    if as_json:
        echo_json(counts)
        return
    typer.echo(
        f"{project}: proposed states for {counts['proposed']:,} turns of {split} "
        f"({counts['with_values']:,} with values), and kept {counts['kept']:,} as they were"
    )
