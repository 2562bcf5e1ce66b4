from pathlib import Path
from typing import Annotated

import typer

from slotwise.cli.common import (
    AssistantOrTable,
    EngineName,
    IntentThreshold,
    ModelsProject,
    NewerTables,
    StoreUrl,
    Trust,
    pairs,
)
from slotwise.server.settings import Settings, days_to_keep


def command(
    path: AssistantOrTable,
    project: ModelsProject = None,
    table: NewerTables = None,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Any but a loopback address needs a key.")
    ] = Settings.host,
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="0 takes a free one.")
    ] = Settings.port,
    store: StoreUrl = None,
    key: Annotated[
        str | None,
        typer.Option(
            "--key",
            metavar="KEY",
            envvar="SLOTWISE_KEY",
            help="The owner's key, which then guards every route. Prefer the variable.",
        ),
    ] = None,
    public: Annotated[
        bool,
        typer.Option("--public", help="Open the chat and Rasa's channel to visitors. Needs a key."),
    ] = False,
    origin: Annotated[
        list[str] | None,
        typer.Option(metavar="URL", help="A site that may embed the chat or call the API."),
    ] = None,
    teach: Annotated[
        Path | None, typer.Option(metavar="PROJECT", help="Save corrections to this project.")
    ] = None,
    queue: Annotated[
        int, typer.Option(min=1, metavar="N", help="The most requests at work at once.")
    ] = Settings.queue,
    rate: Annotated[
        int, typer.Option(min=1, metavar="N", help="Requests a minute from an owner's address.")
    ] = Settings.rate,
    visitor_rate: Annotated[
        int, typer.Option(min=1, metavar="N", help="The same, for an address without the key.")
    ] = Settings.visitor_rate,
    keep_days: Annotated[
        str | None,
        typer.Option(
            metavar="N|forever",
            envvar="SLOTWISE_KEEP_DAYS",
            help="Delete a conversation after so many days of silence. The store remembers it. "
            "[default: 90]",
        ),
    ] = None,
    trust: Trust = False,
    engine: EngineName = Settings.engine,
    intent_threshold: IntentThreshold = None,
) -> None:
    """Serve an assistant over HTTP, with a page to talk and teach in."""
    settings = Settings(
        path=path,
        project=project,
        tables=pairs("--table", table, "DOMAIN=FILE_OR_URL"),
        host=host,
        port=port,
        store=store,
        key=key,
        is_public=public,
        origins=tuple(origin or ()),
        teach=teach,
        queue=queue,
        rate=rate,
        visitor_rate=visitor_rate,
        keep_days=None if keep_days is None else days_to_keep(keep_days),
        is_trusted=trust,
        engine=engine,
        intent_threshold=intent_threshold,
    )
    from slotwise.server.serving import serve

    serve(settings)
