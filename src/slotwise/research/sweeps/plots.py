"""A sweep's two figures: its scores, and its dev scores from epoch to epoch."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from slotwise.files import replacing
from slotwise.research.sweeps.summary import TITLES, Row, Spread, Summary

_STYLE: Any = {
    "text.parse_math": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.axisbelow": True,
    "grid.alpha": 0.25,
    "font.size": 9,
}
_PANEL_INCHES = (3.4, 2.8)
_LINE_INCHES = 0.22
_MOST_COLUMNS = 4
_LOG_SCALE_RATIO = 15
_MARKERS = "os^Dv"
_COLOURS = 10
_BARE = ("true", "false", "yes", "no", "default")


def write_plots(summary: Summary, folder: Path) -> None:
    with mpl.rc_context(_STYLE):
        for name, draw in (("scores.png", scores_figure), ("dev.png", dev_figure)):
            if figure := draw(summary):
                with replacing(folder / name) as scratch:
                    figure.savefig(scratch, format="png", dpi=130, backend="agg")
            else:
                (folder / name).unlink(missing_ok=True)


def scores_figure(summary: Summary) -> Figure | None:
    """Lines against the last numeric setting that is crossed, or else bars."""
    rows = [row for row in summary.rows if row.scores]
    if not rows:
        return None
    numeric = [axis for axis in summary.axes if _is_numeric(axis, rows)]
    return _lines(summary, rows, numeric[-1]) if numeric else _bars(summary, rows)


def dev_figure(summary: Summary) -> Figure | None:
    """Each score by epoch, and the path that BLEU and task completion take together."""
    rows = [row for row in summary.rows if row.dev_curve]
    curves = {_name(row.training_labels.items()): row.dev_curve for row in rows}
    present = {name for curve in curves.values() for name in curve[0]}
    pairs = [("epoch", name) for name in TITLES if name in present]
    pairs += [("completion", "bleu")] * ({"completion", "bleu"} <= present)
    if not pairs:
        return None
    titles = TITLES | {"epoch": "Epoch", "completion": "Task completion: (Inform + Success) / 2"}
    figure, panels = _panels(f"{summary.title}: dev scores", len(pairs), list(curves))
    for panel, (x, y) in zip(panels, pairs, strict=True):
        panel.set(xlabel=titles[x], ylabel=titles[y])
        for number, curve in enumerate(curves.values()):
            points = [point for point in curve if x in point and y in point]
            xs, ys = [point[x].mean for point in points], [point[y].mean for point in points]
            style = _style(number)
            panel.plot(xs, ys, **style)
            if x == "epoch":
                panel.xaxis.set_major_locator(MaxNLocator(6, integer=True))
                gaps = [point[y].deviation or 0 for point in points]
                low, high = (
                    [m + sign * g for m, g in zip(ys, gaps, strict=True)] for sign in (-1, 1)
                )
                panel.fill_between(xs, low, high, color=style["color"], alpha=0.15, linewidth=0)
            elif not panel.texts:  # one path's ends show which way all of them run
                for point in points[:1] + points[1:][-1:]:
                    at, text = (point[x].mean, point[y].mean), f"epoch {point['epoch'].mean:.3g}"
                    panel.annotate(text, at, (3, 4), textcoords="offset points", fontsize=7)
    return figure


def _lines(summary: Summary, rows: Sequence[Row], axis: str) -> Figure:
    series: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        series[_name(pair for pair in row.labels.items() if pair[0] != axis)].append(row)
    ticks = {float(row.labels[axis]): row.labels[axis] for row in rows}
    figure, panels = _panels(summary.title, len(summary.score_names), list(series))
    for panel, name in zip(panels, summary.score_names, strict=True):
        for number, members in enumerate(series.values()):
            points = {float(r.labels[axis]): r.scores[name] for r in members if name in r.scores}
            xs = sorted(points)
            means, errors = _with_errors([points[x] for x in xs])
            panel.errorbar(xs, means, errors, capsize=2, **_style(number))
        if 0 < min(ticks) <= max(ticks) / _LOG_SCALE_RATIO:
            panel.set_xscale("log")
            panel.minorticks_off()
        panel.set_xticks(list(ticks), list(ticks.values()))
        panel.set(xlabel=axis, ylabel=TITLES[name])
    return figure


def _bars(summary: Summary, rows: Sequence[Row]) -> Figure:
    names, labels = summary.score_names, [_name(row.labels.items()) for row in rows]
    width = 2.2 * len(names) + 1 + 0.07 * max(map(len, labels))
    figure = Figure((width, 1.2 + 0.3 * len(rows)), layout="constrained")
    figure.suptitle(summary.title, wrap=True)
    panels = figure.subplots(1, len(names), sharey=True, squeeze=False)[0]
    groups = [next(iter(row.labels.values()), "") for row in rows]
    colours = {group: _style(number)["color"] for number, group in enumerate(dict.fromkeys(groups))}
    for panel, name in zip(panels, names, strict=True):
        places = [at for at, row in enumerate(rows) if name in row.scores]
        means, errors = _with_errors([rows[at].scores[name] for at in places])
        bars = panel.barh(places, means, xerr=errors, color=[colours[groups[at]] for at in places])
        panel.bar_label(bars, fmt="%.1f", padding=3, fontsize=8)
        panel.set_xlabel(TITLES[name])
        panel.margins(x=0.2)
        panel.grid(visible=False, axis="y")
    panels[0].set_yticks(range(len(rows)), labels)
    panels[0].set_ylim(len(rows) - 0.4, -0.6)
    return figure


def _panels(title: str, count: int, series: Sequence[str]) -> tuple[Figure, list[Axes]]:
    """`count` panels in even rows, above a legend."""
    rows = math.ceil(count / _MOST_COLUMNS)
    columns = math.ceil(count / rows)
    width = max(_PANEL_INCHES[0] * columns, 5.5)
    abreast = max(int(width / (0.8 + 0.07 * max(map(len, series)))), 1)
    height = _PANEL_INCHES[1] * rows + _LINE_INCHES * (1 + math.ceil(len(series) / abreast))
    figure = Figure((width, height), layout="constrained")
    figure.suptitle(title, wrap=True)
    if any(series):
        handles = [Line2D([], [], **_style(number)) for number in range(len(series))]
        figure.legend(handles, series, loc="outside lower center", ncols=abreast, frameon=False)
    return figure, [figure.add_subplot(rows, columns, at + 1) for at in range(count)]


def _is_numeric(axis: str, rows: Sequence[Row]) -> bool:
    """Of a setting, that is: variants named 2.0 and 2.1 are no scale."""
    values = [getattr(row.finished[0][0].cell.settings, axis, None) for row in rows]
    try:
        labels = [float(row.labels[axis]) for row in rows]
    except ValueError:
        return False
    return values == labels and len(set(labels)) > 1


def _with_errors(spreads: Sequence[Spread]) -> tuple[list[float], list[float] | None]:
    errors = [spread.deviation or 0 for spread in spreads]
    return [spread.mean for spread in spreads], errors if any(errors) else None


def _name(labels: Iterable[tuple[str, str]]) -> str:
    """A bare number or yes/no says nothing without its axis."""
    return ", ".join(
        f"{axis} {label}" if label[:1].isdigit() or label.lower() in _BARE else label
        for axis, label in labels
    )


def _style(number: int) -> Mapping[str, Any]:
    marker = _MARKERS[number // _COLOURS % len(_MARKERS)]
    return {"color": f"C{number % _COLOURS}", "marker": marker, "markersize": 3.5}
