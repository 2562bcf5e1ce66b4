import shutil
from importlib.resources import as_file, files
from pathlib import Path
from typing import Annotated

import typer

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
    """Chat with the assistant of an invented holiday park."""
    from slotwise.assistant.conversation import Conversation
    from slotwise.assistant.definition import open_definition
    from slotwise.booking.store import Store
    from slotwise.cli.terminal import Terminal
    from slotwise.project.folder import drafting

    project = folder / "project"
    if not project.exists():
        with as_file(files("slotwise.cli") / "demo_project") as bundled, drafting(project) as draft:
            shutil.copytree(bundled, draft)
    definition = open_definition(project)
    tables = definition.tables()
    responder = definition.responder(definition.engine(), tables)

    def conversation(store: str) -> Conversation:
        return Conversation(responder, definition.form(tables, Store(store)))

    # The sample's booking is kept in memory, so that it never takes a cabin for good.
    sample = conversation("sqlite://")
    terminal = Terminal(sample, as_json=False, trace=False)
    for line in _SAMPLE:
        typer.secho(f"> {line}", bold=True)
        terminal.show(sample.send(line))
    typer.echo(
        f"\nYour turn. /trace shows how a reply comes about, and {project} is yours to edit."
    )
    Terminal(conversation(definition.default_store()), as_json=False, trace=False).run()
