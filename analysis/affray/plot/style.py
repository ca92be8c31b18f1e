"""The look that the plots share. It is set on each Axes, so the user's rcParams stay as they are."""

import re
import textwrap
from collections.abc import Sequence
from typing import Any

import numpy as np
import xarray as xr
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.ticker import FuncFormatter, MaxNLocator

from .. import words
from ..errors import InputError
from ..layout import Floats, Metric, free_axes, squeezed

# Okabe and Ito's colours, which stay apart under the common kinds of colour blindness. Markers differ too.
COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000", "#999999")
MARKERS = ("o", "s", "^", "D", "v", "P", "X", "*")
INK, GRID = "#444444", "#E4E4E4"
WIDTH, HEIGHT = 6.4, 3.8
LONGEST_LABEL = 60


def new_axes(ax: Axes | None, height: float = HEIGHT) -> Axes:
    if ax is None:
        # Importing pyplot picks a backend, which a report has no need of.
        from matplotlib import pyplot

        ax = pyplot.subplots(figsize=(WIDTH, height), layout="constrained")[1]
    ax.spines[["top", "right"]].set_visible(False)
    ax.spines[["left", "bottom"]].set_color(INK)
    ax.set_axisbelow(True)
    return ax


def rows_height(rows: int, bars_in_row: int = 1) -> float:
    return 1.3 + rows * (0.22 + 0.12 * bars_in_row) + (0.3 if bars_in_row > 1 else 0)


def characters_across(ax: Axes) -> int:
    """Roughly how much text fits across the part of the figure that is this plot's."""
    spec = ax.get_subplotspec()
    share = len(spec.colspan) / spec.get_gridspec().ncols if spec else ax.get_position().width
    return max(int(ax.figure.bbox.width / ax.figure.dpi * share * 11.5), 16)


def literal(text: str, width: int = LONGEST_LABEL, lines: int = 2) -> str:
    """Users' text, wrapped, and safe from being read as mathematics."""
    wrapped = textwrap.wrap(text, width) or [""]
    if len(wrapped) > lines:
        # Long labels tend to differ at their ends.
        wrapped[lines - 1 :] = ["…" + text[1 - width :]]
    return "\n".join(wrapped).replace("$", r"\$")


def set_note(ax: Axes, *parts: str) -> None:
    """Says above the plot which slice it shows. It leaves the centred title to the user."""
    if note := "; ".join(part for part in parts if part):
        width = characters_across(ax) - 8
        lines: list[str] = []
        for clause in re.split("(?<=[,;]) ", note):
            if lines and len(lines[-1]) + len(clause) < width:
                lines[-1] += f" {clause}"
            else:
                lines.append(clause)
        ax.set_title(
            "\n".join(literal(line, width) for line in lines), loc="left", fontsize="medium", color=INK
        )


def format_scale(axis: Axis, metric: Metric) -> None:
    def tick(value: float, _: int) -> str:
        shown = round(value * (100 if metric.percent else 1), 8)
        sign = "−" if shown < 0 else "+" if shown > 0 and metric.is_difference else ""
        return f"{sign}{abs(shown):,.10g}{'%' if metric.percent and not metric.is_difference else ''}"

    axis.set_major_locator(MaxNLocator(6, steps=[1, 2, 2.5, 5, 10]))
    axis.set_major_formatter(FuncFormatter(tick))


def set_scale(ax: Axes, direction: str, metric: Metric, title: str | None = None) -> None:
    """Makes the `x` or `y` axis the metric's."""
    axis = ax.xaxis if direction == "x" else ax.yaxis
    format_scale(axis, metric)
    width = characters_across(ax) - 12 if direction == "x" else 30
    axis.set_label_text(literal(words.metric_title(metric) if title is None else title, width))
    axis.grid(True, color=GRID)
    if metric.is_difference:
        (ax.axvline if direction == "x" else ax.axhline)(0, color=INK, linewidth=0.8, zorder=1.5)


def set_rows(ax: Axes, labels: Sequence[str]) -> None:
    """Names the rows of a sideways plot, from the top down."""
    width = characters_across(ax) * 2 // 5
    ax.set_yticks(range(len(labels)), [literal(label, width) for label in labels])
    ax.set_ylim(len(labels) - 0.5, -0.5)
    ax.tick_params(axis="y", length=0)


def add_legend(ax: Axes, handles: Sequence[Any], labels: Sequence[str], title: str = "") -> None:
    """Under the plot, where it hides no data, in as many columns as fit."""
    across = characters_across(ax) - 8
    columns = max(min(across // (max(map(len, labels)) + 5), len(labels)), 1)
    drop = 36 if ax.get_xlabel() else 20
    drop += 12 * ax.get_xlabel().count("\n")
    ax.legend(
        handles,
        [literal(label, across - 4) for label in labels],
        title=literal(title, across) if title else None,
        ncols=columns,
        loc="upper center",
        bbox_to_anchor=(0.5, 0),
        borderaxespad=drop / 9,
        borderpad=0,
        fontsize=9,
        title_fontsize=9,
        frameon=False,
        columnspacing=1.2,
        handlelength=1.4,
        handletextpad=0.5,
    )


def row_offsets(count: int, span: float) -> Floats:
    """Where each of several marks goes, within a row's height of 1."""
    return (np.arange(count, dtype=np.float64) - (count - 1) / 2) * span / count


def one_point(results: xr.Dataset) -> xr.Dataset:
    if free := free_axes(results):
        raise InputError(f"this plot shows one point; choose it first, as in {selection_hint(results, free)}")
    return squeezed(results)


def selection_hint(results: xr.Dataset, axes: Sequence[str]) -> str:
    return f"results.sel({', '.join(f'{axis}={results[axis].values.tolist()[0]!r}' for axis in axes)})"


def check_axis(results: xr.Dataset, axis: str) -> str:
    if axis not in (free := free_axes(results)):
        raise InputError(f"`{axis}` is not an axis that varies here; there are: {', '.join(free) or 'none'}")
    return axis
