"""What the package raises and warns of."""

import xarray as xr


class AffrayError(Exception):
    """The base of this package's errors. By itself, a failure of the system, such as a full disk."""


class InputError(AffrayError, ValueError):
    """A scenario, an argument or a result file is wrong. The message says where and why."""


class ProgramNotFoundError(AffrayError):
    """The `affray` program is not installed, or cannot be started."""


class ExpectationError(AffrayError):
    """The run finished outside the scenario's `expect` bounds. `results` holds what it found."""

    results: xr.Dataset


class AffrayWarning(UserWarning):
    """A warning from the program."""


class UnmodelledWarning(AffrayWarning):
    """A creature has abilities that the simulation leaves out. The attribute `unmodelled` lists them."""
