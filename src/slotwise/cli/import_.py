from pathlib import Path
from typing import Annotated

import typer

from slotwise.cli.common import AsJson, echo_counts, pairs
from slotwise.core.errors import SlotwiseError


def command(
    form: Annotated[
        str,
        typer.Argument(
            metavar="FORMAT",
            help="csv, rasa, convlab, camrest, woz, multiwoz, sgd, taskmaster, kvret, msr-e2e, "
            "frames, metalwoz, snips, clinc, atis or banking77.",
        ),
    ],
    source: Annotated[Path, typer.Argument(help="A file, a folder or a zip.")],
    out: Annotated[
        Path | None, typer.Option(metavar="PROJECT", help="A new project folder to write.")
    ] = None,
    into: Annotated[
        Path | None, typer.Option(metavar="PROJECT", help="A project to add to.")
    ] = None,
    split: Annotated[
        str | None, typer.Option(help="csv and rasa: train (the default), dev or test.")
    ] = None,
    table: Annotated[
        list[str] | None, typer.Option(metavar="DOMAIN=FILE", help="A table that the corpus lacks.")
    ] = None,
    speaker: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=user|agent|skip", help="csv: who is who; * is everyone else."),
    ] = None,
    column: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KIND=HEADING", help="csv: conversation, speaker, text, label, order."
        ),
    ] = None,
    domain: Annotated[
        str | None, typer.Option(metavar="NAME", help="rasa: the domain that gets the slots.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Turn chat logs, an intent list, a Rasa project or a published corpus into a project."""
    from slotwise.importers.merging import add_corpus
    from slotwise.importers.source import Options
    from slotwise.project.folder import Project
    from slotwise.research.corpora.importing import read_corpus, write_corpus, written_counts

    path = out or into
    if path is None or (out and into):
        raise SlotwiseError("give either --out for a new project, or --into for one that exists")
    options = Options(
        split,
        pairs("--table", table, "DOMAIN=FILE"),
        pairs("--speaker", speaker, "NAME=user or NAME=agent"),
        pairs("--column", column, "KIND=HEADING"),
        domain,
    )
    corpus = read_corpus(form, source, options)
    added = read = sum(map(len, corpus.splits.values()))
    if into:
        added = add_corpus(corpus, path)
        typer.echo(f"Added {added:,} dialogues; {read - added:,} were there already.", err=True)
        counts = Project(path).check()
    else:
        counts = written_counts(corpus, write_corpus(corpus, path))
    if corpus.left_out:
        kinds = (f"{kind.replace('_', ' ')} ({count:,})" for kind, count in corpus.left_out.items())
        typer.echo(f"Left out: {', '.join(kinds)}.", err=True)
    echo_counts(path, counts | {"added": added, "left_out": corpus.left_out}, as_json)
