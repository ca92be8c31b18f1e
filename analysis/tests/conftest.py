import os
import shutil
import subprocess
from pathlib import Path

import matplotlib
import pytest
from matplotlib import pyplot

import affray

matplotlib.use("agg")

ROOT = Path(__file__).resolve().parents[2]
FIGHTS = 300
AXES = {
    "party.hero.hp": [20, 30, 40, 50],
    "rules.honorable.fall_at": ["0%", "1/3", "50%"],
    "tactics.foes.target": ["weakest", "random"],
    "rules.honorable.rejoin": [False, True],
}


def creature(hp, damage, **more):
    attacks = {"blow": {"bonus": 6, "vs": "ac", "damage": damage}}
    return {"level": 1, "hp": hp, "ac": 16, "pd": 14, "md": 12, "attacks": attacks, **more}


def skirmish(**more):
    return {
        "name": "Skirmish",
        "party": {"hero": creature(30, "2d6", recovery="1d8"), "squire": creature(14, 4, recovery="1d6")},
        "foes": {"orcs": creature(18, 6, count=2, unmodelled=["fury"])},
        "fights": FIGHTS,
        **more,
    }


def swept(axis_count, **more):
    if axis_count:
        more["sweep"] = dict(list(AXES.items())[:axis_count])
        more["against"] = {"hero_hp": 30}
    return skirmish(**more)


def day(**more):
    scenario = skirmish(**more)
    del scenario["foes"]
    scenario["day"] = [{"foes": {"orcs": creature(12, 5, count=count)}} for count in (1, 2, 2)]
    return scenario


def program(*arguments, **options):
    """What the program prints, with none of the package in between."""
    command = [affray.find_program(), *arguments]
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8", **options).stdout


def tool(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        (pytest.fail if os.environ.get("AFFRAY_NO_SKIPS") else pytest.skip)(f"{names[0]} is not installed")
    return found


@pytest.fixture(scope="session")
def files(tmp_path_factory):
    """Result files: sweeps by their number of axes, and a day."""
    folder = tmp_path_factory.mktemp("results")
    scenarios = {count: swept(count) for count in range(5)}
    scenarios["day"] = day(sweep={"party.hero.hp": [30, 60]})
    for key, scenario in scenarios.items():
        affray.run(scenario, output=folder / f"{key}.h5")
    return {key: folder / f"{key}.h5" for key in scenarios}


@pytest.fixture(scope="session")
def results(files):
    return {key: affray.load(path) for key, path in files.items()}


@pytest.fixture(autouse=True)
def _close_figures():
    yield
    pyplot.close("all")
