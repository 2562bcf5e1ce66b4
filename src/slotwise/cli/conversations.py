from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Annotated, Any

import typer

from slotwise.cli.common import AsJson, AssistantPath, StoreUrl, echo_either
from slotwise.core.errors import SlotwiseError


def command(
    model: AssistantPath,
    store_url: StoreUrl = None,
    as_json: AsJson = False,
    export: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write them to a new file of a project's dialogues."),
    ] = None,
    delete: Annotated[
        str | None, typer.Option(metavar="ID", help="Delete one. Its bookings stand.")
    ] = None,
    delete_older: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=100_000,
            metavar="DAYS",
            help="Delete all that have been silent for so long, an earlier release's too.",
        ),
    ] = None,
) -> None:
    """List, export or delete the conversations that a server has stored."""
    from contextlib import closing

    from slotwise.assistant.definition import open_definition
    from slotwise.conversations.dialogues import stored_dialogues
    from slotwise.conversations.store import ConversationStore
    from slotwise.project.dialogue_files import write_dialogues
    from slotwise.storage.database import Database

    if sum(one is not None for one in (export, delete, delete_older)) > 1:
        raise SlotwiseError("give only one of --export, --delete and --delete-older")
    if export and export.suffix.lower() != ".jsonl":
        raise SlotwiseError(f"--export {export}: give a file name that ends in .jsonl")
    if export and export.exists():  # it may be a project's own dialogues
        raise SlotwiseError(f"--export {export}: already exists. Choose another file")
    definition = open_definition(model)
    with closing(Database(store_url or definition.default_store())) as database:
        store = ConversationStore(database)
        if delete is not None:
            store.delete(store.summary(delete).id)
            echo_either({"deleted": delete}, f"Deleted {delete}.", as_json)
        elif delete_older:
            gone = store.delete_older((datetime.now(UTC) - timedelta(delete_older)).timestamp())
            echo_either({"deleted": gone}, f"Deleted {gone:,} conversation(s).", as_json)
        elif export:
            dialogues = list(stored_dialogues(store, definition.learnt))
            write_dialogues(export, dialogues)
            count = f"{len(dialogues):,} dialogue{'' if len(dialogues) == 1 else 's'}"
            written = {"file": str(export), "dialogues": len(dialogues)}
            echo_either(written, f"{export}: {count}", as_json)
        else:
            records = [
                {"id": one.id, "turns": one.turns, "updated": _moment(one.updated)}
                for one in store.summaries()
            ]
            echo_either(records, "\n".join(map(_line, records)) or "No conversations.", as_json)


def _moment(timestamp: float) -> str:
    return datetime.fromtimestamp(timestamp, UTC).isoformat(timespec="seconds")


def _line(record: dict[str, Any]) -> str:
    return f"{record['updated']}  turns: {record['turns']:<4} {record['id']}"
