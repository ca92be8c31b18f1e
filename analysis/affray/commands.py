"""The program's commands, as functions.

In each, a scenario is the path of a scenario or result file, or a dict shaped like a scenario file. `set`
maps dotted paths to values and `sweep` maps them to lists, as the flags `--set` and `--sweep` do.
"""

import json
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

import xarray as xr

from . import from_json
from .arguments import FilePath, Scenario, Settings, as_typed, flags, path_argument, scenario_file
from .errors import ExpectationError, InputError
from .files import load
from .program import call


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="affray-") as folder:
        yield Path(folder)


def run(
    scenario: Scenario,
    *,
    set: Settings | None = None,
    sweep: Settings | None = None,
    against: Settings | None = None,
    fights: int | None = None,
    precision: str | float | None = None,
    seed: int | None = None,
    threads: int | None = None,
    samples: bool = False,
    output: FilePath | None = None,
) -> xr.Dataset:
    """Plays every point of a scenario. The result file is kept only if `output` names it.

    `against` maps axes to the values that paired differences are taken from, as it does in a scenario.
    """
    if samples and output is None:
        raise InputError("samples are kept in the result file; name it with `output`, and use `load_samples`")
    if output is not None and (Path(output).expanduser().is_dir() or str(output).endswith("/")):
        raise InputError(f"{output}: this is a folder; `output` names the result file")
    options = flags(
        set, sweep, fights=fights, precision=precision, seed=seed, threads=threads, samples=samples
    )
    if against is not None:
        options += flags({"against": against})
    with scratch_folder() as scratch:
        saved = path_argument(scratch / "results.h5" if output is None else output)
        try:
            call(["run", scenario_file(scenario, scratch), *options, f"--output={saved}"], scratch)
        except ExpectationError as error:
            error.results = load(saved)
            raise
        return load(saved)


def compare(
    *scenarios: Scenario,
    set: Settings | None = None,
    sweep: Settings | None = None,
    fights: int | None = None,
    precision: str | float | None = None,
    seed: int | None = None,
    threads: int | None = None,
    labels: Sequence[str] | None = None,
) -> xr.Dataset:
    """Plays variants on the same dice. Each metric M also has M_diff, its paired difference from the first.

    The variants are several scenarios; or one, without and with `set`; or the points of one's sweep. In the
    first two cases they lie along the axis `variant`, whose values `labels` may replace.
    """
    options = flags(set, sweep, fights=fights, precision=precision, seed=seed, threads=threads, json=True)
    with scratch_folder() as scratch:
        stems = ["scenario"] if len(scenarios) == 1 else [f"scenario {n + 1}" for n in range(len(scenarios))]
        paths = [scenario_file(one, scratch, stem) for one, stem in zip(scenarios, stems, strict=True)]
        if labels is not None:
            check_labels(labels, len(paths) + (len(paths) == 1 and bool(set)))
        results = from_json.comparison(json.loads(call(["compare", *paths, *options], scratch)))
    if labels is not None:
        axis = results.attrs["axes"][-1]
        results.coords[axis] = (axis, list(labels), {**results[axis].attrs, "labels": list(labels)})
    return results


def check_labels(labels: Sequence[str], variant_count: int) -> None:
    if variant_count < 2:
        raise InputError("`labels` names the variants of several scenarios or of `set`, not a sweep's points")
    if isinstance(labels, str) or not len(labels) == len(frozenset(labels)) == variant_count:
        raise InputError(f"`labels` needs {variant_count} different names, one for each variant")


def solve(
    scenario: Scenario,
    *,
    vary: str,
    target: str | Settings,
    between: tuple[str | float, str | float] | None = None,
    step: str | float | None = None,
    set: Settings | None = None,
    sweep: Settings | None = None,
    fights: int | None = None,
    precision: str | float | None = None,
    seed: int | None = None,
    threads: int | None = None,
) -> xr.Dataset:
    """Finds, for each point, the value of the setting `vary` that meets a target such as `"win_rate=70%"`.

    `solution` is NaN where `status` is `not_bracketed` or `multiple`; `crossings` lists all that were found.
    """
    if isinstance(target, Mapping):
        if len(target) != 1:
            raise InputError("`target` names one metric and its value, such as {'win_rate': 0.7}")
        ((metric, value),) = target.items()
        target = f"{metric}={as_typed(value)}"
    options = flags(set, sweep, fights=fights, precision=precision, seed=seed, threads=threads, json=True)
    options += flags(vary=vary, target=target, step=step)
    if between is not None:
        options += [f"--from={as_typed(between[0])}", f"--to={as_typed(between[1])}"]
    with scratch_folder() as scratch:
        return from_json.solution(
            json.loads(call(["solve", scenario_file(scenario, scratch), *options], scratch))
        )


def sensitivity(
    scenario: Scenario,
    metric: str | None = None,
    *,
    vary: str | Sequence[str] = (),
    at: Settings | None = None,
    set: Settings | None = None,
    fights: int | None = None,
    precision: str | float | None = None,
    seed: int | None = None,
    threads: int | None = None,
) -> xr.Dataset:
    """Steps each setting down and up, at one point. M_diff lies over `setting`, by rank, and `step`."""
    options = flags(
        set, fights=fights, precision=precision, seed=seed, threads=threads, metric=metric, json=True
    )
    options += [f"--vary={path}" for path in ([vary] if isinstance(vary, str) else vary)]
    options += [f"--at={axis}={as_typed(value)}" for axis, value in (at or {}).items()]
    with scratch_folder() as scratch:
        return from_json.steps(
            json.loads(call(["sensitivity", scenario_file(scenario, scratch), *options], scratch))
        )
