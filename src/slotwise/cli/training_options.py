"""The options that `train` and `pretrain` share."""

from typing import Annotated

import typer

Base = Annotated[str | None, typer.Option(help="A base, a model, or a T5 or BART checkpoint.")]
Seed = Annotated[int | None, typer.Option(help="[default: 0]")]
Minutes = Annotated[float | None, typer.Option(help="Train for about this long.")]
Steps = Annotated[int | None, typer.Option(help="Train for this many steps.")]
Set = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Any other setting.")
]
Resume = Annotated[bool, typer.Option("--resume", help="Go on from the checkpoint.")]
Overwrite = Annotated[
    bool, typer.Option("--overwrite", help="Replace the model, once the new one is whole.")
]
