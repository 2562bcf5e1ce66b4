from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from slotwise.cli.common import AsJson, echo_json, is_main_process, pairs, printable
from slotwise.cli.training_options import Base, Minutes, Overwrite, Resume, Seed, Set, Steps
from slotwise.core.errors import SlotwiseError


def command(
    method: Annotated[str, typer.Argument(help="lessons, pptod, opal-text or opal-dialogue.")],
    sources: Annotated[
        list[Path],
        typer.Argument(
            metavar="SOURCE...",
            help="For lessons, the corpora as published. For opal-text, text files and folders. "
            "Otherwise projects, or one folder of examples.",
        ),
    ],
    out: Annotated[
        Path | None, typer.Option(metavar="MODEL", help="The folder of the base to write.")
    ] = None,
    recipe: Annotated[
        str | None, typer.Option(help="pptod: compact-fixed (the default), compact or pptod.")
    ] = None,
    preset: Annotated[str | None, typer.Option(help="The paper's settings: pptod or opal.")] = None,
    tasks: Annotated[
        list[str] | None,
        typer.Option(
            metavar="TASK,...",
            help="pptod: intent, state, act, response. OPAL: triples, next-text. [default: all]",
        ),
    ] = None,
    base: Base = None,
    fraction: Annotated[
        float | None, typer.Option(help="The share of the prepared examples to train on.")
    ] = None,
    seed: Seed = None,
    minutes: Minutes = None,
    steps: Steps = None,
    settings: Set = None,
    exclude: Annotated[
        list[Path] | None,
        typer.Option(metavar="PROJECT", help="Leave out every dialogue that this project has."),
    ] = None,
    triples: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="opal-text: OpenIE6's output or a TSV, not spaCy's."),
    ] = None,
    sentences: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="opal-text: only write the sentences, for such a tool."),
    ] = None,
    examples: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="For the prepared shards. [default: MODEL.examples]"),
    ] = None,
    prepare_only: Annotated[
        bool, typer.Option("--prepare-only", help="Prepare the examples, and stop.")
    ] = False,
    part: Annotated[
        str | None, typer.Option(metavar="I/N", help="Only prepare this part of the shards.")
    ] = None,
    workers: Annotated[
        int | None, typer.Option(help="Processes that prepare. [default: one for each core]")
    ] = None,
    resume: Resume = False,
    overwrite: Overwrite = False,
    as_json: AsJson = False,
) -> None:
    """Pre-train a base: as the one that ships was made, or by PPTOD's or OPAL's method."""
    if sentences:
        _write_sentences(method, sources, sentences, as_json)
        return
    from slotwise.research.pretraining.pretrain import pretrain

    echo = partial(typer.echo, err=as_json)
    result = pretrain(
        method,
        sources,
        out,
        recipe=recipe,
        base=base,
        preset=preset,
        tasks=",".join(tasks) if tasks else None,
        fraction=fraction,
        seed=seed,
        minutes=minutes,
        steps=steps,
        settings=pairs("--set", settings, "KEY=VALUE"),
        triples=triples or (),
        exclude=exclude or (),
        examples=examples,
        prepare_only=prepare_only,
        part=part,
        workers=workers,
        resume=resume,
        overwrite=overwrite,
        progress=True,
        echo=lambda line: echo(printable(line)),
    )
    if method == "lessons":
        echo(f"Wrote {out}. To use it in place of the base that ships, set SLOTWISE_BASE={out}")
    elif is_main_process() and "steps" in result:
        options = f"--recipe {result['recipe']} --base {out}"
        echo(f"Wrote {out}. Fine-tune it with: slotwise train PROJECT --out MODEL {options}")
    if is_main_process() and as_json:
        echo_json(result)


def _write_sentences(method: str, sources: list[Path], file: Path, as_json: bool) -> None:
    from slotwise.research.pretraining.sentence_file import write_sentences

    if method != "opal-text":
        raise SlotwiseError("--sentences is for opal-text only")
    count = write_sentences(sources, file)
    typer.echo(f"Wrote {count:,} sentences to {file}", err=as_json)
    if as_json:
        echo_json({"sentences": count})
