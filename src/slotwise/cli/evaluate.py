from pathlib import Path
from typing import Annotated

import typer

from slotwise.cli.common import AsJson, EngineName, ModelPath, ProjectPath, echo_json

_TITLES = {
    "jga": "Joint goal accuracy",
    "intent_accuracy": "Intent accuracy",
    "inform": "Inform",
    "success": "Success",
    "bleu": "BLEU",
    "combined": "Combined",
    "task_success": "Task success",
    "first_try": "Without repeating",
    "mean_turns": "Turns",
    "fallback": "Plain sentences",
}


def command(
    model: ModelPath,
    project: ProjectPath,
    split: Annotated[str, typer.Option(help="train, dev or test.")] = "test",
    scorer: Annotated[
        str | None, typer.Option(help="camrest or generic. [default: the project's]")
    ] = None,
    predictions: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the predictions, as .json or .gz.")
    ] = None,
    simulate: Annotated[
        int | None,
        typer.Option(metavar="N", help="Let N simulated users talk to the model instead."),
    ] = None,
    engine: EngineName = "onnx",
    as_json: AsJson = False,
) -> None:
    """Score a model on one split of a project."""
    from slotwise.evaluation.evaluate import evaluate

    result = evaluate(
        model,
        project,
        split=split,
        scorer=scorer,
        engine=engine,
        predictions=predictions,
        simulate=simulate,
        progress=True,
    )
    if as_json:
        echo_json(result)
        return
    if simulate:
        typer.echo(f"Self-play with {simulate} simulated users, not people")
    for name, title in _TITLES.items():
        if name in result:
            human = result.get("human", {}).get(name)
            beside = "" if human is None else f"  (human replies: {human:.2f})"
            typer.echo(f"{title:<20}{result[name]:>7.2f}{beside}")
    typer.echo(result["signature"])
