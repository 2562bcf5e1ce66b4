import csv

import pytest

from slotwise.model_folder.card import Card
from slotwise.research.sweeps.file import read_sweep
from slotwise.research.sweeps.plots import dev_figure, scores_figure, write_plots
from slotwise.research.sweeps.runs import Outcome, Run
from slotwise.research.sweeps.summary import summarise
from slotwise.research.sweeps.tables import as_markdown, as_text, gather_predictions, write_tables

CARD = {"slotwise": "0", "recipe": "compact", "base": "b", "steps": 2, "selected_step": 2}


@pytest.fixture
def summary(tmp_path):
    def summary(cross, informs):
        """A sweep whose runs scored these, in order; `None` for one that has not finished."""
        (tmp_path / "s.yaml").write_text(f"settings: {{project: p}}\ncross: {cross}")
        sweep = read_sweep(tmp_path / "s.yaml")
        runs = [Run(cell, tmp_path / f"run{at}", "test") for at, cell in enumerate(sweep.cells)]
        for run, inform in zip(runs, informs, strict=True):
            if inform is not None:
                dev = [
                    {"step": 9 * n, "epoch": n, "inform": inform * n, "success": 10, "bleu": 5 - n}
                    for n in (1, 2)
                ]
                seed = run.cell.settings.seed
                card = Card(**CARD, seed=seed, settings={}, data={}, run={}, dev_scores=dev)
                result = {"inform": inform, "signature": "a|b", "human": {"inform": 93.7}}
                run.write(Outcome(evaluation=run.cell.evaluation, result=result, card=card))
                run.predictions.write_text(str(inform))
        return summarise(sweep, runs)

    return summary


def sheet(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def test_mean_and_deviation_in_every_form(summary, tmp_path):
    # PPTOD's Table 10, first column. Its 2.67 divides by n; 2.98 is that times sqrt(5 / 4).
    informs = [68.5, 64.7, 65.3, 64.8, 71.5, 80, None, None, None, None]
    table = summary("{fraction: [0.01, 0.05], seed: [0, 1, 2, 3, 4]}", informs)
    assert as_text(table).splitlines() == [
        "s",
        "",
        "fraction    Runs        Inform  Scored",
        "0.01           5  66.96 ± 2.98     (1)",
        "0.05      1 of 5         80.00     (1)",
        "",
        "Mean ± sample standard deviation over seeds.",
        "(1) a|b; human replies: Inform 93.70",
    ]
    assert as_markdown(table).splitlines()[2:5] == [
        "| fraction |   Runs |       Inform | Scored |",
        "| -------- | -----: | -----------: | -----: |",
        "| 0.01     |      5 | 66.96 ± 2.98 |    (1) |",
    ]
    assert table.as_json()["rows"][0]["scores"]["inform"] == pytest.approx(
        {"mean": 66.96, "deviation": 8.878**0.5}
    )
    write_tables(table, tmp_path)
    assert sheet(tmp_path / "table.csv") == [
        ["fraction", "runs", "inform", "inform_deviation", "signature"],
        ["0.01", "5", "66.96", "2.9796", "a|b"],
        ["0.05", "1", "80.0", "", "a|b"],
    ]
    assert sheet(tmp_path / "runs.csv")[2] == ["0.01", "1", "64.7", "a|b", "run1"]
    header, *points = sheet(tmp_path / "dev.csv")
    assert header == ["fraction", "seed", "step", "epoch", "inform", "success", "bleu"]
    assert (len(points), points[1]) == (12, ["0.01", "0", "18.0", "2.0", "137.0", "10.0", "3.0"])


def test_labels_stay_text(summary, tmp_path):
    table = summary(r"{runs: {'=1+1': , '../a|<b>': , '../a <b>': , '$\x$': }}", [1, 2, 3, 4])
    assert r"| ../a\|\<b\> |" in as_markdown(table)
    write_tables(table, tmp_path)
    assert [row[:2] for row in sheet(tmp_path / "table.csv")[:2]] == [
        ["axis.runs", "runs"],
        ["'=1+1", "1"],
    ]
    gather_predictions(table, tmp_path)
    copies = {path.parent.name: path.read_text() for path in tmp_path.glob("predictions/*/*")}
    assert copies == {"1+1": "1", "a-b": "2", "a-b_row3": "3", "x": "4"}
    write_plots(table, tmp_path)
    assert [(tmp_path / f"{n}.png").read_bytes()[:4] for n in ("scores", "dev")] == [b"\x89PNG"] * 2


def test_a_numeric_setting_gives_lines_with_error_bars(summary):
    cross = "{model: {a: , b: }, fraction: [0.2, 0.01], seed: [0, 1, 2]}"
    figure = scores_figure(summary(cross, [4, 6, 8, 1, 2, 3, 9, 9, 9, None, None, None]))
    (panel,) = figure.axes
    (line, _, (errors,)), (other, *_) = panel.containers
    assert line.get_xydata().tolist() == [[0.01, 2], [0.2, 6]]
    assert [segment[:, 1].tolist() for segment in errors.get_segments()] == [[1, 3], [4, 8]]
    assert other.get_xydata().tolist() == [[0.2, 9]]
    assert (panel.get_xlabel(), panel.get_xscale()) == ("fraction", "log")
    assert [text.get_text() for text in figure.legends[0].get_texts()] == ["a", "b"]


def test_variants_give_bars_even_if_named_like_numbers(summary):
    (panel,) = scores_figure(summary("{multiwoz: {2.0: , 2.1: }}", [50, 60])).axes
    assert [bar.get_width() for bar in panel.patches] == [50, 60]
    assert [text.get_text() for text in panel.get_yticklabels()] == ["multiwoz 2.0", "multiwoz 2.1"]


def test_dev_curves_are_means_over_seeds_and_one_for_each_model(summary):
    figure = dev_figure(summary("{split: [dev, test], seed: [0, 1]}", [20, 40, 20, 40]))
    inform, _, _, trade = figure.axes
    assert [line.get_xydata().tolist() for line in inform.lines] == [[[1, 30], [2, 60]]]
    assert trade.lines[0].get_xydata().tolist() == [[20, 4], [35, 3]]


def test_no_results_give_no_plots(summary):
    table = summary("{seed: [0]}", [None])
    assert (scores_figure(table), dev_figure(table)) == (None, None)
