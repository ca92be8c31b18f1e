"""How long trials took, by how they ended."""

import xarray as xr
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from .. import layout, words
from ..errors import InputError
from . import style


def rounds(results: xr.Dataset, *, ax: Axes | None = None) -> Axes:
    """The share of one point's fights that ended in each round, stacked by outcome."""
    names = layout.histogram_axes(results)
    if not names:
        raise InputError("these results have no counts by round; `compare` and some games do not keep them")
    point = style.one_point(results)
    counts = point[names.counts].transpose(names.outcome, names.length).values
    lengths = point[names.length].values
    shares = counts / max(counts.sum(), 1)
    ax = style.new_axes(ax)
    handles, labels = [], []
    for index, outcome in enumerate(point[names.outcome].values):
        if (seen := counts[index] > 0).any():
            below = shares[:index].sum(axis=0)
            colour = style.COLOURS[index % len(style.COLOURS)]
            handles.append(ax.bar(lengths[seen], shares[index][seen], 0.85, below[seen], color=colour))
            labels.append(f"{outcome} ({share_text(shares[index].sum())})")
    title = f"Share of {layout.trial_noun(results)}s"
    style.set_scale(ax, "y", layout.Metric(names.counts, title, title, True, False, None), title)
    # A stacked bar's foot would otherwise stop the margin above the bar beneath it.
    for bar in ax.patches:
        bar.sticky_edges.y[:] = [0]
    ax.xaxis.set_major_locator(MaxNLocator(10, integer=True, steps=[1, 2, 5, 10], min_n_ticks=1))
    ax.set_xlabel(f"Last {words.spaced(names.length)}")
    style.set_note(ax, words.fixed_text(point))
    if handles:
        style.add_legend(ax, handles, labels)
    return ax


def share_text(share: float) -> str:
    """A rare outcome is never rounded away."""
    return "<0.1%" if share < 0.001 else ">99.9%" if 0.999 < share < 1 - 1e-12 else f"{share:.1%}"
