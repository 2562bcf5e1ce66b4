"""A sweep's table, as text, Markdown and CSV, and its predictions under names that last."""

import csv
import re
import shutil
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from rich.cells import cell_len

from slotwise.core.spreadsheet import text_cell
from slotwise.files import replacing, write_text
from slotwise.research.sweeps.runs import file_name
from slotwise.research.sweeps.summary import TITLES, Summary


def as_text(summary: Summary) -> str:
    lines = ["  ".join(cells).rstrip() for cells in _aligned(summary, str)]
    return "\n".join([summary.title, "", *lines, "", *_notes(summary, str)])


def as_markdown(summary: Summary) -> str:
    header, *rows = _aligned(summary, _escaped)
    rule = [
        "-" * max(cell_len(cell) - 1, 1) + ("-" if at < len(summary.axes) else ":")
        for at, cell in enumerate(header)
    ]
    lines = [f"| {' | '.join(cells)} |" for cells in (header, rule, *rows)]
    notes = [f"- {note}" for note in _notes(summary, _escaped)]
    return "\n".join([f"# {_escaped(summary.title)}", "", *lines, "", *notes, ""])


def write_tables(summary: Summary, folder: Path) -> None:
    write_text(folder / "table.md", as_markdown(summary))
    means, runs, epochs = [], [], []
    for row in summary.rows:
        labels = {_heading(axis): label for axis, label in row.labels.items()}
        mean: dict[str, Any] = {**labels, "runs": len(row.finished)}
        for name, spread in row.scores.items():
            mean |= {name: spread.mean, f"{name}_deviation": spread.deviation}
        means.append(mean | {"signature": " ".join(row.signatures)})
        for run, outcome in row.finished:
            about = {**labels, "seed": outcome.card.seed}
            scores = {name: outcome.result[name] for name in TITLES if name in outcome.result}
            where = {"signature": outcome.result["signature"], "folder": run.folder.name}
            runs.append(about | scores | where)
            epochs += [about | point for point in outcome.card.dev_scores]
    for name, records in (("table", means), ("runs", runs), ("dev", epochs)):
        _write_csv(folder / f"{name}.csv", records)


def gather_predictions(summary: Summary, folder: Path) -> None:
    """Copy to `predictions/ROW/seed-N.json.gz`, where a pattern finds no run of an older file."""
    root = folder / "predictions"
    for older in root.glob("*/seed-*.json.gz"):
        older.unlink()
        if not any(older.parent.iterdir()):
            older.parent.rmdir()
    taken: set[str] = set()
    for number, row in enumerate(summary.rows, start=1):
        name = file_name(row.labels.values()) or "all"
        name += f"_row{number}" * (name.casefold() in taken)
        taken.add(name.casefold())
        for run, outcome in row.finished:
            with replacing(root / name / f"seed-{outcome.card.seed}.json.gz") as scratch:
                shutil.copyfile(run.predictions, scratch)


def _signatures(summary: Summary) -> dict[str, Mapping[str, float]]:
    return {signature: human for row in summary.rows for signature, human in row.signatures.items()}


def _aligned(summary: Summary, shown: Callable[[str], str]) -> list[list[str]]:
    names, signatures = summary.score_names, list(_signatures(summary))
    table = [[*map(shown, summary.axes), "Runs", *(TITLES[name] for name in names), "Scored"]]
    for row in summary.rows:
        count, scores = len(row.finished), row.scores
        table.append(
            [
                *map(shown, row.labels.values()),
                str(count) if count == row.planned else f"{count} of {row.planned}",
                *(str(scores.get(name, "-")) for name in names),
                " ".join(f"({signatures.index(one) + 1})" for one in row.signatures),
            ]
        )
    widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]

    def padded(cell: str, at: int) -> str:
        gap = " " * (widths[at] - cell_len(cell))
        return cell + gap if at < len(summary.axes) else gap + cell

    return [[padded(cell, at) for at, cell in enumerate(cells)] for cells in table]


def _notes(summary: Summary, shown: Callable[[str], str]) -> list[str]:
    notes = []
    if any(row.finished[1:] for row in summary.rows):
        notes.append("Mean ± sample standard deviation over seeds.")
    if summary.changes:
        notes.append(f"Run with {shown(' '.join(summary.changes))}")
    for number, (signature, human) in enumerate(_signatures(summary).items(), start=1):
        scores = ", ".join(f"{TITLES[name]} {human[name]:.2f}" for name in TITLES if name in human)
        notes.append(f"({number}) {shown(signature)}" + f"; human replies: {scores}" * bool(scores))
    return notes


def _escaped(text: str) -> str:
    return re.sub(r"([\\`*\[\]<>|~$&]|\b_|_\b)", r"\\\1", " ".join(text.split()))


def _heading(axis: str) -> str:
    """An axis may be named like one of our own columns."""
    ours = {*TITLES, "runs", "signature", "folder", "step", "epoch", "fallback"}
    return f"axis.{axis}" if axis.removesuffix("_deviation") in ours else axis


def _write_csv(path: Path, records: Sequence[Mapping[str, Any]]) -> None:
    def cells(values: Iterable[Any]) -> list[Any]:
        rounded = (round(value, 4) if isinstance(value, float) else value for value in values)
        return [text_cell(value) if isinstance(value, str) else value for value in rounded]

    names = dict.fromkeys(name for record in records for name in record)
    header = sorted(names, key=lambda name: name in ("signature", "folder"))
    # The byte-order mark tells Excel that the file is UTF-8.
    with replacing(path) as scratch, scratch.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(cells(header))
        writer.writerows(cells(map(record.get, header)) for record in records)
