"""measure.py AFFRAY FOLDER...: how much of each folder of Foundry actors or Obsidian notes is imported.

The figures are read from the sources a second time here, with none of the importer's code.
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml

FIGURES = ("level", "initiative", "ac", "pd", "md", "hp")
ROLL = "(natural|even|odd|hit|or|miss|crit|roll)+"
program = sys.argv[1]


def number(value):
    found = re.search(r"-?\d+", str(value).replace(",", ""))
    return int(found[0]) if found else None


def read_source(path):
    """Its figures, and the line of its first attack."""
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".md":
        block = yaml.safe_load(re.search(r"```statblock\n(.*?)```", text, re.DOTALL)[1])
        attacks = [action.get("name", "") for action in block.get("actions") or []]
        return {key: number(block.get(key)) for key in FIGURES}, attacks
    actor = yaml.safe_load(text)
    attributes = actor["system"]["attributes"]
    figures = {key: attributes[key]["value"] for key in ("level", "ac", "pd", "md")}
    figures |= {"initiative": attributes["init"]["value"], "hp": attributes["hp"]["max"]}
    actions = sorted(
        (item for item in actor["items"] if item["type"] == "action"), key=lambda item: item.get("sort", 0)
    )
    return {key: number(value) for key, value in figures.items()}, [action["name"] for action in actions]


def letters(text):
    return re.sub(r"[^a-z]", "", text.lower())


def runs(library, scratch):
    (name,) = library["library"]
    scenario = library | {"party": {"hero": {"use": "fighter", "level": 5}}, "foes": {"it": {"use": name}}}
    (scratch / "fight.json").write_text(json.dumps(scenario, ensure_ascii=False), encoding="utf-8")
    command = [program, "run", "fight.json", "--fights=50", "--sweep=rules.nastier=off,on", "-o", "out.h5"]
    return subprocess.run(command, cwd=scratch, capture_output=True, check=False).returncode == 0


def has_first_attack(monster, attacks):
    """No unmodelled clause is filed under it, and no rider is left without an attack."""
    first = next(
        (key for line in attacks[:1] for key in monster.get("attacks", {}) if letters(key) in letters(line)),
        None,
    )
    first = first if attacks else next(iter(monster.get("attacks", {})), None)
    labels = [letters(clause.split(":")[0]) for clause in monster.get("unmodelled", [])]
    return first is not None and not any(
        label == letters(first) or re.fullmatch(ROLL, label) for label in labels
    )


def judge(path, scratch):
    figures, attacks = read_source(path)
    if not figures["hp"]:
        return None
    printed = subprocess.run([program, "import", path], capture_output=True, check=False).stdout
    if not printed:
        return False, False, False
    library = yaml.safe_load(printed)
    (monster,) = library["library"].values()
    is_right = all(number(monster.get(key)) == figures[key] for key in FIGURES) and runs(library, scratch)
    return is_right, has_first_attack(monster, attacks), "unmodelled" not in monster


for folder in sys.argv[2:]:
    with tempfile.TemporaryDirectory() as scratch:
        verdicts = {path.name: judge(path, Path(scratch)) for path in sorted(Path(folder).iterdir())}
    monsters = {name: verdict for name, verdict in verdicts.items() if verdict}
    print(f"{Path(folder).name}: {len(monsters)} monsters")
    for column, what in enumerate(
        ["run, with their figures right", "have their first attack whole", "have nothing unmodelled"]
    ):
        print(f"  {sum(verdict[column] for verdict in monsters.values()) / len(monsters):.1%} {what}")
    print(
        "  Wrong or refused:",
        ", ".join(name for name, verdict in monsters.items() if not verdict[0]) or "none",
    )
