"""What the stress runs share: large scenarios, and a run of the program with its cost."""
import json
import math
import os
import random
import resource
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Scenario = dict[str, Any]
usual: Scenario = json.loads((Path(__file__).parents[1] / "bench/mirror.json").read_text())


@dataclass
class Run:
    status: int
    said: str
    seconds: float
    processor_seconds: float
    megabytes: float


def run(command: list[str], lines: bytes = b"") -> Run:
    """In the current folder, with 1 GB of address space."""
    Path("lines").write_bytes(lines)
    with open("lines") as given, open("out", "w") as out:
        start = time.monotonic()
        # A child of Python would count Python's memory as its own.
        child = subprocess.Popen(["/usr/bin/time", "-f", "%M", "-o", "peak", *command], stdin=given, stdout=out, stderr=out,
                                 preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30)))
        _, status, used = os.wait4(child.pid, 0)
        seconds = time.monotonic() - start
    return Run(status, Path("out").read_text(), seconds, used.ru_utime + used.ru_stime,
               int(Path("peak").read_text().split()[-1]) / 1024)


def write(name: str, content: str | Scenario) -> None:
    Path(name).write_text(content if isinstance(content, str) else json.dumps(content, separators=(",", ":")))


def ring(points: int, jag: float = 0, middle: tuple[float, float] = (18, 18), radius: float = 9) -> list[list[float]]:
    """Each point is up to `jag` inches nearer to the middle."""
    dice = random.Random(1)
    spokes = [(radius - jag * dice.random(), i * math.tau / points) for i in range(points)]
    return [[round(middle[0] + far * math.cos(turn), 4), round(middle[1] + far * math.sin(turn), 4)] for far, turn in spokes]


def under(rules: str) -> Scenario:
    """The usual scenario, with the nearest troops that the rule set has."""
    types = {"medium-mortar": "field-gun", "rifle": "infantry", "tank": "cavalry"} if rules == "macduff" else {}
    units = [unit | {"type": types.get(unit["type"], unit["type"])} for unit in usual["units"]]
    if rules == "macduff":
        units = [unit | {"type": "colonel"} if unit["id"][1] == "2" else unit for unit in units]
    return usual | {"rules": rules, "units": units}


def tiled(one: Scenario, across: int, down: int) -> Scenario:
    """The scenario side by side with itself."""
    width, height = one["table"]["width"], one["table"]["height"]
    big = one | {"table": {"width": width * across, "height": height * down}, "terrain": [], "units": [], "objectives": []}
    for tile in range(across * down):
        def moved(value: list[Any]) -> list[Any]:
            if not isinstance(value[0], list):
                return [value[0] + tile % across * width, value[1] + tile // across * height]
            return [moved(part) for part in value]
        for key in ("terrain", "units", "objectives"):
            for thing in one[key]:
                thing = {k: moved(v) if k in ("at", "line", "outline", "holes") and v else v for k, v in thing.items()}
                big[key].append(thing | ({"id": f"{thing['id']}-{tile}"} if "id" in thing else {}))
    return big


def standoff(rules: str, units: int, turns: int) -> Scenario:
    """Two lines that are out of each other's reach, so that nothing ends the game early."""
    kind, apart = ("infantry", 7) if rules == "macduff" else ("rifle", 4.5)
    lines = [{"id": f"{side}{i}", "side": side, "type": kind, "at": [4 + apart * i, y], "facing": facing}
             for side, y, facing in (("red", 97, 0), ("blue", 3, 180)) for i in range(units // 2)]
    return {"format": usual["format"], "version": 1, "rules": rules, "turns": turns, "units": lines,
            "table": {"width": max(100, 4 + apart * units / 2), "height": 100}}


def marching(program: str, units: int, turns: int, finished: bool = True) -> str:
    """The save of a game in which every unit moves in every turn. If not `finished`, it lacks only its last command."""
    name = f"marching-{units}-{turns}-{finished}.sandtable"
    if not Path(name).exists():
        scenario = standoff("morschauser", units, turns)
        write("file", scenario)
        lines: list[Scenario] = []
        for turn in range(turns):
            lines += [{"dice": [6]}, {"dice": [1]}]
            for side, step in (("red", -3.125), ("blue", 3.125)):
                lines += [{"do": "move", "unit": unit["id"], "facing": unit["facing"],
                           "path": [[unit["at"][0], unit["at"][1] + step * (1 - turn % 2)]]}
                          for unit in scenario["units"] if unit["side"] == side] + [{"do": "end"}]
        given = "".join(json.dumps(line) + "\n" for line in (lines if finished else lines[:-1]))
        run([program, "play", "file", "--dice", "manual", "--save", name], given.encode())
        if len(json.loads(Path(name).read_text())["inputs"]) != given.count("\n"):
            sys.exit(f"{name} lacks some of its commands")
    return name
