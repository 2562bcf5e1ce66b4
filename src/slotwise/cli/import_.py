from pathlib import Path
from typing import Annotated

import typer

from slotwise.cli.common import AsJson, echo_counts, pairs


def command(
    form: Annotated[str, typer.Argument(metavar="FORMAT", help="camrest or woz.")],
    source: Annotated[Path, typer.Argument(help="The corpus: a zip or a folder.")],
    out: Annotated[Path, typer.Option(metavar="PROJECT", help="The project folder to write.")],
    table: Annotated[
        list[str] | None, typer.Option(metavar="DOMAIN=FILE", help="A table that the corpus lacks.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Turn a published corpus into a project."""
    from slotwise.corpora.importing import import_corpus

    project = import_corpus(form, source, out, pairs("--table", table, "DOMAIN=FILE"))
    echo_counts(out, project.check(), as_json)
