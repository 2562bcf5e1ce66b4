"""The `slotwise` command. Each verb imports its work only when it runs, so `--help` is quick."""

import logging
import sys
from typing import Annotated

import typer

from slotwise.cli import (
    bookings,
    chat,
    check,
    compare,
    conversations,
    demo,
    download,
    evaluate,
    import_,
    init,
    label,
    pretrain,
    score,
    serve,
    simulate,
    study,
    sweep,
    test,
    train,
)
from slotwise.cli.common import is_main_process, printable
from slotwise.core.errors import SlotwiseError

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command("demo")(demo.command)
app.command("init")(init.command)
app.command("download")(download.command)
app.command("import")(import_.command)
app.command("label")(label.command)
app.command("check")(check.command)
app.command("test")(test.command)
app.command("simulate")(simulate.command)
app.command("train")(train.command)
app.command("pretrain")(pretrain.command)
app.command("evaluate")(evaluate.command)
app.command("score")(score.command)
app.command("compare")(compare.command)
app.command("sweep")(sweep.command)
app.add_typer(study.app, name="study")
app.command("chat")(chat.command)
app.command("serve")(serve.command)
app.command("conversations")(conversations.command)
app.command("bookings")(bookings.command)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"slotwise {version('slotwise')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Task-oriented assistants that run on a CPU and say only what their database holds."""


class _StandardError(logging.Handler):
    """Looks the stream up for each line, since a progress bar redirects it while it shows."""

    def emit(self, record: logging.LogRecord) -> None:
        sys.stderr.write(self.format(record) + "\n")


def main() -> None:
    logger = logging.getLogger("slotwise")
    logger.handlers, logger.propagate = [_StandardError()], False
    logger.setLevel(logging.INFO if is_main_process() else logging.ERROR)
    try:
        app(prog_name="slotwise")
    except (SlotwiseError, OSError) as error:
        cause = str(error)
        if isinstance(error, OSError) and error.filename:
            cause = f"{error.filename}: {error.strerror}"
        typer.echo(f"Error: {printable(cause)}", err=True)
        sys.exit(2)
