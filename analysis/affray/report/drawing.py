"""Charts as inline SVG."""

import io
import re
import warnings
from collections import defaultdict
from collections.abc import Sequence
from html import escape

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ..plot.heat import colour_limits
from .charts import Chart

WIDTH = 4.2
# Text stays text, so that it can be found and read aloud, and the browser has the glyphs of any language.
SETTINGS = {"svg.fonttype": "none", "font.size": 10}
NO_METADATA = dict.fromkeys(("Creator", "Date", "Format", "Type"))


def draw_all(charts: Sequence[Chart]) -> list[str]:
    """The same charts give the same text, whatever the user's matplotlibrc."""
    with matplotlib.rc_context(), warnings.catch_warnings():
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(SETTINGS)
        warnings.filterwarnings("ignore", message=r"Glyph \d+|Matplotlib currently does not support")
        drawn = [draw(chart, charts) for chart in charts]
        share_scales(charts, drawn)
        return [
            as_svg(ax, chart, number) for number, (ax, chart) in enumerate(zip(drawn, charts, strict=True))
        ]


def draw(chart: Chart, all_charts: Sequence[Chart]) -> Axes:
    ax = Figure(figsize=(WIDTH, chart.height), layout="constrained").add_subplot()
    if chart.colours:
        metric = chart.colours[0]
        arrays = [other.colours[1] for other in all_charts if other.colours and other.colours[0] == metric]
        chart.draw(ax=ax, limits=colour_limits(metric, arrays))
    else:
        chart.draw(ax=ax)
    # The caption says these, and the browser can wrap it.
    ax.set_title("", loc="left")
    for part in ax.figure.axes:
        if part is not ax or part.get_ylabel().replace("\n", " ") == chart.caption:
            part.set_ylabel("")
    return ax


def share_scales(charts: Sequence[Chart], drawn: Sequence[Axes]) -> None:
    groups = defaultdict(list)
    for chart, ax in zip(charts, drawn, strict=True):
        if not chart.scale_key:
            continue
        is_upright = not ax.yaxis_inverted()
        groups[chart.scale_key].append(
            (ax.get_ylim(), ax.set_ylim) if is_upright else (ax.get_xlim(), ax.set_xlim)
        )
        if is_upright and ax.containers:
            groups[f"{chart.scale_key}, across"].append((ax.get_xlim(), ax.set_xlim))
    for group in groups.values():
        ends = [end for limits, _ in group for end in limits]
        for _, set_limits in group:
            set_limits(min(ends), max(ends))


def as_svg(ax: Axes, chart: Chart, number: int) -> str:
    buffer = io.StringIO()
    # The salt keeps the ids of one chart apart from those of the others on the page.
    with matplotlib.rc_context({"svg.hashsalt": str(number)}):
        ax.figure.savefig(buffer, format="svg", metadata=NO_METADATA, dpi=150)
    svg = buffer.getvalue()
    view_box = svg.split('viewBox="', 1)[1].split('"', 1)[0]
    body = svg[svg.index("</defs>") + len("</defs>") :]
    body = re.sub(r'(<(?:g|image)\b[^>]*?) id="[^"]*"', r"\1", body)
    body = re.sub(r">\n\s*<", "><", body)
    description = escape(", ".join(filter(None, [chart.caption, chart.note])))
    return f'<svg role="img" aria-label="{description}" viewBox="{view_box}">{body}'
