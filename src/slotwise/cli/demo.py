import shutil
from importlib.resources import as_file, files
from pathlib import Path
from typing import Annotated

import typer

# Minutes fit the run to the CPU. The demo shows no intents or acts, so it learns none.
_SETTINGS = {"minutes": 7.5, "tasks": "state,response"}
_SAMPLE = (
    "Hi, I need a cabin by the lake with a sauna",
    "Which is the cheapest?",
    "Book it for Saturday, two nights",
    "My name is Test Guest",
    "07700 900123",
    "Yes",
    "Do you have an electric bike under 40?",
    "What is the weight?",
    "When is reception open?",
)


def command(
    folder: Annotated[Path, typer.Option(help="Where the demo keeps its files.")] = Path(
        "slotwise-demo"
    ),
) -> None:
    """Train an assistant for an invented holiday park, once, and chat with it."""
    from slotwise.assistant.assistant import Assistant
    from slotwise.cli.terminal import Terminal
    from slotwise.model_folder.folder import is_model
    from slotwise.training.train import train

    project, model = folder / "project", folder / "model"
    if not project.exists():
        with as_file(files("slotwise.cli") / "demo_project") as bundled:
            shutil.copytree(bundled, project)
    if not is_model(model):
        typer.echo(f"Training from the two tables in {project}. This happens once.", err=True)
        train(project, model, settings=_SETTINGS, resume=True, progress=True)

    # The sample's booking is kept in memory, so that it never takes a cabin for good.
    sample = Assistant.load(model, store="sqlite://").conversation()
    terminal = Terminal(sample, as_json=False, trace=False)
    for line in _SAMPLE:
        typer.secho(f"> {line}", bold=True)
        terminal.show(sample.send(line))
    typer.echo("\nYour turn. /trace shows how each reply comes about.")
    Terminal(Assistant.load(model).conversation(), as_json=False, trace=False).run()
