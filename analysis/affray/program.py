"""Finding and calling the `affray` program."""

import os
import shutil
import subprocess
import warnings
from collections.abc import Sequence
from pathlib import Path

from .errors import (
    AffrayError,
    AffrayWarning,
    ExpectationError,
    InputError,
    ProgramNotFoundError,
    UnmodelledWarning,
)

HOW_TO_GET_IT = (
    "In a clone of Affray's repository, build it with `./quickstart`. Then either install it with "
    "`cmake --install build --prefix ~/.local` and put ~/.local/bin on PATH, or set the environment variable "
    "AFFRAY_PROGRAM to the full path of build/affray."
)
ERRORS_BY_STATUS: dict[int, type[AffrayError]] = {1: ExpectationError, 2: InputError}
INTERRUPTED = 130


def find_program() -> Path:
    """The program to run: $AFFRAY_PROGRAM, else the build of this checkout, else the one on PATH."""
    if chosen := os.environ.get("AFFRAY_PROGRAM"):
        if found := shutil.which(Path(chosen).expanduser()):
            return Path(found).absolute()
        raise ProgramNotFoundError(f"AFFRAY_PROGRAM is {chosen}, which is not a program. {HOW_TO_GET_IT}")
    analysis = Path(__file__).resolve().parents[1]
    built = analysis.parent / "build" / "affray"
    if (analysis / "pyproject.toml").is_file() and built.is_file():
        return built
    if found := shutil.which("affray"):
        return Path(found).absolute()
    raise ProgramNotFoundError(f"The `affray` program is not on PATH. {HOW_TO_GET_IT}")


def call(arguments: Sequence[str], scratch: Path) -> str:
    """Returns the program's output. Its messages become exceptions and warnings, less the scratch folder."""
    program = find_program()
    try:
        process = subprocess.run(
            [program, *arguments],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
    except OSError as error:
        raise ProgramNotFoundError(
            f"{program} cannot be started: {error.strerror}. {HOW_TO_GET_IT}"
        ) from None
    messages = process.stderr.replace(f"{scratch}{os.sep}", "").strip()
    if process.returncode == INTERRUPTED:
        raise KeyboardInterrupt(messages)
    if process.returncode:
        kind = ERRORS_BY_STATUS.get(process.returncode, AffrayError)
        raise kind(messages or f"{program} ended with status {process.returncode}")
    pass_on_warnings(messages)
    return process.stdout


def pass_on_warnings(messages: str) -> None:
    for line in messages.splitlines():
        message = line.removeprefix("affray: ")
        if message.startswith("unmodelled:"):
            warnings.warn(message, UnmodelledWarning, stacklevel=4)
        elif "warning:" in message:
            warnings.warn(message, AffrayWarning, stacklevel=4)
