from typing import Annotated

import typer

from slotwise.cli.common import (
    AsJson,
    AssistantOrTable,
    EngineName,
    IntentThreshold,
    ModelsProject,
    NewerTables,
    StoreUrl,
    Trust,
    pairs,
)


def command(
    path: AssistantOrTable,
    project: ModelsProject = None,
    table: NewerTables = None,
    engine: EngineName = "onnx",
    store: StoreUrl = None,
    intent_threshold: IntentThreshold = None,
    trust: Trust = False,
    trace: Annotated[
        bool, typer.Option(help="Show each turn's state, query and matches on standard error.")
    ] = True,
    as_json: AsJson = False,
) -> None:
    """Talk to an assistant. /help lists the commands."""
    from slotwise.assistant.assistant import Assistant
    from slotwise.cli.terminal import Terminal

    tables = pairs("--table", table, "DOMAIN=FILE_OR_URL")
    assistant = Assistant.load(
        path,
        project=project,
        tables=tables,
        engine=engine,
        store=store,
        intent_threshold=intent_threshold,
        trust=trust,
    )
    Terminal(assistant.conversation(), as_json=as_json, trace=trace).run()
