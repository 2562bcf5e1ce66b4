from pathlib import Path
from typing import Annotated

import typer

from slotwise.cli.common import (
    AsJson,
    AssistantPath,
    EngineName,
    IntentThreshold,
    Trust,
    echo_json,
)
from slotwise.cli.results import echo_result


def command(
    model: AssistantPath,
    project: Annotated[
        Path | None,
        typer.Argument(metavar="[PROJECT]", help="Whose dialogues. [default: ASSISTANT itself]"),
    ] = None,
    split: Annotated[str, typer.Option(help="train, dev or test.")] = "test",
    scorer: Annotated[
        str | None,
        typer.Option(help="standard, legacy, camrest or generic. [default: the project's]"),
    ] = None,
    predictions: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the predictions, as .json or .gz.")
    ] = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the scores and errors as HTML.")
    ] = None,
    protocol: Annotated[
        str,
        typer.Option(metavar="checked|paper", help="paper: no grammar, no mending and no check."),
    ] = "checked",
    oracle: Annotated[
        str | None,
        typer.Option(
            metavar="domain", help="Give each turn its gold domain, as PPTOD's code does."
        ),
    ] = None,
    history: Annotated[
        str,
        typer.Option(metavar="real|delexicalised", help="How the corpus's replies are heard."),
    ] = "real",
    replies: Annotated[
        bool, typer.Option(help="Without replies, only states and intents are scored.")
    ] = True,
    every: Annotated[
        int, typer.Option(metavar="N", min=1, help="Score only every Nth dialogue, to save time.")
    ] = 1,
    intent_threshold: IntentThreshold = None,
    simulate: Annotated[
        int | None,
        typer.Option(metavar="N", help="Let N simulated users talk to the model instead."),
    ] = None,
    engine: EngineName = "onnx",
    trust: Trust = False,
    as_json: AsJson = False,
) -> None:
    """Score an assistant on one split of a project."""
    from slotwise.evaluation.evaluate import evaluate

    result = evaluate(
        model,
        project,
        split=split,
        scorer=scorer,
        engine=engine,
        predictions=predictions,
        report=report,
        protocol=protocol,
        oracle=oracle,
        history=history,
        replies=replies,
        every=every,
        intent_threshold=intent_threshold,
        simulate=simulate,
        progress=True,
        trust=trust,
    )
    (echo_json if as_json else echo_result)(result)
