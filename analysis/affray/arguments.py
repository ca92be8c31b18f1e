"""Python values as the program's files and flags."""

import json
import numbers
import os
from collections.abc import Iterable, Mapping
from fractions import Fraction
from pathlib import Path
from typing import Any

import numpy as np
import xarray as xr

from .errors import InputError

FilePath = str | os.PathLike[str]
Scenario = FilePath | Mapping[str, Any]
Settings = Mapping[str, Any]

SHARE_DECIMALS = 9


def plain(value: Any) -> Any:
    """The value in JSON's types."""
    if isinstance(value, np.ndarray | np.generic | xr.DataArray):
        return plain(np.asarray(value).tolist())
    if value is None or isinstance(value, str | bool | int):
        return value
    if isinstance(value, Fraction):
        return str(value)
    if isinstance(value, numbers.Real):
        return plain_number(float(value))
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, Mapping):
        return {str(plain(key)): plain(item) for key, item in value.items()}
    if isinstance(value, Iterable) and not isinstance(value, bytes | set | frozenset):
        return [plain(item) for item in value]
    raise InputError(f"{value!r} cannot be a setting; use text, a number, a bool, a list or a dict")


def plain_number(number: float) -> int | float | str:
    """The program keeps shares exact, so 1/3 must reach it as a third, and 0.1 + 0.2 as 0.3."""
    if not np.isfinite(number):
        raise InputError(f"{number} cannot be a setting")
    fraction = Fraction(number).limit_denominator(1000)
    if abs(fraction - number) > 1e-12 or 10**SHARE_DECIMALS % fraction.denominator == 0:
        rounded = round(number, SHARE_DECIMALS)
        if rounded.is_integer():
            return int(rounded)
        return np.format_float_positional(rounded) if "e" in repr(rounded) else rounded
    return str(fraction)


def as_json(value: Any, indent: int | None = None) -> str:
    # YAML, which reads this, has no surrogate pairs.
    return json.dumps(plain(value), ensure_ascii=False, indent=indent)


def as_typed(value: Any) -> str:
    """Text goes as it would be typed on the command line, so that it may be YAML itself."""
    value = plain(value)
    return value if isinstance(value, str) else as_json(value)


def sweep_flags(sweep: Settings) -> list[str]:
    # A named axis cannot be written with --sweep.
    if any(isinstance(values, Mapping) and "from" not in values for values in sweep.values()):
        return [f"--set=sweep={as_json(sweep)}"]
    return [f"--sweep={path}={as_typed(values)}" for path, values in sweep.items()]


def flags(set: Settings | None = None, sweep: Settings | None = None, **others: Any) -> list[str]:
    """`fights=10` becomes `--fights=10`. None and False leave a flag out, and True gives it bare."""
    for name, settings in (("set", set), ("sweep", sweep)):
        if settings is not None and not isinstance(settings, Mapping):
            raise InputError(f"`{name}` takes a dict whose keys are dotted paths, not {settings!r}")
    words = [f"--set={path}={as_typed(value)}" for path, value in (set or {}).items()]
    words += sweep_flags(sweep or {})
    for name, value in others.items():
        if value is True:
            words.append(f"--{name}")
        elif value is not None and value is not False:
            words.append(f"--{name}={as_typed(value)}")
    return words


def path_argument(path: FilePath) -> str:
    text = str(Path(path).expanduser())
    return f".{os.sep}{text}" if text.startswith("-") else text


def scenario_file(scenario: Scenario, scratch: Path, stem: str = "scenario") -> str:
    """The path to give the program. A dict is written into `scratch`."""
    if isinstance(scenario, xr.Dataset):
        raise InputError("a scenario is a path or a dict; to play results again, give the path of their file")
    if not isinstance(scenario, Mapping):
        if Path(scenario).expanduser().is_dir():
            raise InputError(f"{scenario}: this is a folder; give one scenario at a time")
        return path_argument(scenario)
    tree = plain(scenario)
    for key, value in tree.items():
        # These are relative to the scenario's file, and a dict has only the working directory.
        if key.lower() == "include" and isinstance(value, str | list):
            names = [value] if isinstance(value, str) else value
            tree[key] = [str(Path(str(name)).expanduser().absolute()) for name in names]
    path = scratch / f"{stem}.json"
    path.write_text(as_json(tree, indent=1), encoding="utf-8")
    return str(path)
