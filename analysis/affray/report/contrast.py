"""Two result files against each other."""

import numpy as np

from .. import layout, words
from .findings import Finding, figure_at
from .subject import Subject


def shared_points(first: Subject, second: Subject) -> tuple[Subject, Subject] | None:
    """The two, cut down to the points that both have and in one order. None if their axes differ."""
    if set(first.axes) != set(second.axes):
        return None
    picks: tuple[dict[str, list[int]], ...] = ({}, {})
    for axis in first.axes:
        labels = [layout.axis_labels(subject.results, axis) for subject in (first, second)]
        shared = [label for label in labels[0] if label in labels[1]]
        if not shared:
            return None
        for pick, own in zip(picks, labels, strict=True):
            pick[axis] = [own.index(label) for label in shared]
    cut = []
    for subject, other, pick in zip((first, second), (second, first), picks, strict=True):
        results = subject.results.isel(pick).assign_attrs(axes=layout.all_axes(first.results))
        names = [metric.name for metric in other.metrics]
        metrics = [metric for metric in subject.metrics if metric.name in names]
        cut.append(Subject(subject.label, subject.file_name, layout.squeezed(results), metrics))
    return (cut[0], cut[1]) if cut[0].metrics else None


def contrast(first: Subject, second: Subject) -> list[Finding]:
    """How two subjects with the same points differ."""
    found = []
    for metric in first.metrics:
        a, b = first.figures(metric), second.figures(metric)
        both = int(np.isfinite(a.value + b.value).sum())
        above, below = b.low > a.high, b.high < a.low
        detail = ""
        if not both:
            continue
        if np.array_equal(a.value, b.value, equal_nan=True):
            rest = "the same in both."
        elif not (above | below).any():
            rest = f"no clear difference, as the intervals overlap{' everywhere' if first.axes else ''}."
        else:
            position = first.position(int(np.argmax(np.where(above | below, np.abs(b.value - a.value), -1))))
            pair = f"{figure_at(second, metric, position)} against {figure_at(first, metric, position)}"
            ways = {
                way: int(np.sum(mask)) for way, mask in (("higher", above), ("lower", below)) if mask.any()
            }
            if first.axes:
                counts = " and ".join(f"{way} at {count:,}" for way, count in ways.items())
                where = words.position_text(first.results, position)
                rest = f"“{second.label}” is clearly {counts} of {words.counted(both, 'combination')}."
                detail = f"The widest gap is {pair}, at {where}."
            else:
                rest = f"{next(iter(ways))} in “{second.label}” than in “{first.label}”, at {pair}."
        found.append(Finding(words.metric_title(metric), rest, detail))
    return found
