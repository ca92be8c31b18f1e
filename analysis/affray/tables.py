"""Results as tidy DataFrames."""

import pandas as pd
import xarray as xr

from .errors import InputError
from .layout import all_axes, sweep_axes


def tidy(results: xr.Dataset, by: str | None = None) -> pd.DataFrame:
    """A row for each point: its axes, then each figure.

    With `by`, a row for each point and `entry`, `battle` or `round` (and so outcome) instead.
    """
    axes = sweep_axes(results)
    others = {str(name): [str(d) for d in array.dims if d not in axes] for name, array in results.items()}
    names = [name for name, dims in others.items() if (by in dims if by else not dims)]
    if not names:
        choices = dict.fromkeys(dims[-1] for dims in others.values() if dims)
        raise InputError(
            f"these results have nothing by `{by}`; they have {', '.join(choices) or 'only points'}"
        )
    names.sort(key=lambda name: name not in ("fights", "status"))
    inner = others[names[0]]
    fixed = [axis for axis in all_axes(results) if axis not in axes]
    table = results[names].expand_dims(fixed)
    index = all_axes(results) + inner
    if index:
        frame = table.to_dataframe(dim_order=index)[names].reset_index()
    else:
        frame = pd.DataFrame({name: table[name].values.reshape(1) for name in names})
    if "status" in names and "flag_meanings" in results["status"].attrs:
        frame["status"] = frame["status"].map(
            dict(enumerate(results["status"].attrs["flag_meanings"].split()))
        )
    return frame
