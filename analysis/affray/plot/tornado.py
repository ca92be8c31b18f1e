"""Which settings move a metric most."""

import numpy as np
import xarray as xr
from matplotlib.axes import Axes

from .. import layout, words
from ..errors import InputError
from . import style


def tornado(results: xr.Dataset, *, most: int = 12, ax: Axes | None = None) -> Axes:
    """The `most` settings that `sensitivity` ranked highest: a step each way, with 95% intervals."""
    if "setting" not in results.dims:
        raise InputError("a tornado shows what `sensitivity` returns")
    base = layout.find_metric(results, None)
    change = layout.difference_of(results, base)
    shown = results.isel(setting=slice(most))
    rows = np.arange(shown.sizes["setting"])
    ax = style.new_axes(ax, style.rows_height(len(rows), 2))
    handles = []
    for step, offset, colour in zip(("down", "up"), style.row_offsets(2, 0.8), style.COLOURS, strict=False):
        figures = layout.estimate(shown.sel(step=step), change)
        handles.append(ax.barh(rows + offset, figures.value, 0.4, color=colour))
        ax.hlines(rows + offset, figures.low, figures.high, color="black", linewidth=1)
        for row, label in zip(rows, shown.stepped_to.sel(step=step).values, strict=True):
            if label:
                name_step(ax, label, figures.at(row), row + offset)
    ax.margins(x=0.12)
    ax.use_sticky_edges = False
    paths = [path.replace(".", " ") for path in shown.setting.values]
    style.set_rows(ax, [f"{path} ({now})" for path, now in zip(paths, shown.now.values, strict=True)])
    style.set_scale(ax, "x", change)
    start = layout.estimate(results, base)
    style.set_note(ax, f"from {words.number(base, float(start.value), words.decimals_for(base, start))}")
    style.add_legend(ax, handles, ["a step down", "a step up"])
    return ax


def name_step(ax: Axes, label: str, bar: layout.Estimate, height: float) -> None:
    """Writes the value that was tried at the end of its bar."""
    end, gap, align = (bar.low, -3, "right") if bar.value < 0 else (bar.high, 3, "left")
    ax.annotate(
        style.literal(label),
        (end, height),
        (gap, 0),
        textcoords="offset points",
        ha=align,
        va="center",
        fontsize=8,
    )
