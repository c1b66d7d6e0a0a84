#!/usr/bin/env python3
"""Times the program, with 1 GB of address space, on files past each limit and on one ten times the usual size.

  limits.py PROGRAM
"""
import json
import math
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

program = str(Path(sys.argv[1]).resolve())
usual = json.loads((Path(__file__).parents[1] / "bench/mirror.json").read_text())
failed = False


def measure(name, text, arguments, wanted, line=b""):
    """A refusal must say `wanted`, within a second. With no `wanted`, the command must succeed."""
    global failed
    Path("file").write_text(text if isinstance(text, str) else json.dumps(text, separators=(",", ":")))
    Path("lines").write_bytes(line)
    with open("lines") as lines, open("out", "w") as out:
        start = time.monotonic()
        status = subprocess.run(
            ["/usr/bin/time", "-f", "%M", "-o", "peak", program, *arguments], stdin=lines, stdout=out, stderr=out,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))).returncode
        seconds = time.monotonic() - start
    said = Path("out").read_text()
    right = wanted in said and seconds < 1 if wanted else status == 0
    failed |= not right
    megabytes = int(Path("peak").read_text().split()[-1]) / 1024
    print(f"{name:44} {seconds:6.2f} s {megabytes:5.0f} MB", "" if right else "FAILED: " + said[:200])


def ring(points):
    return [[round(20 + 9 * math.cos(i * 6.28 / points), 3), round(20 + 9 * math.sin(i * 6.28 / points), 3)]
            for i in range(points)]


def tiled(across, down):
    """The usual scenario side by side with itself."""
    width, height = usual["table"]["width"], usual["table"]["height"]
    big = {key: usual[key] for key in ("format", "version", "rules", "turns")}
    big |= {"table": {"width": width * across, "height": height * down}, "terrain": [], "units": [], "objectives": []}
    for tile in range(across * down):
        def moved(value):
            if not isinstance(value[0], list):
                return [value[0] + tile % across * width, value[1] + tile // across * height]
            return [moved(part) for part in value]
        for key in ("terrain", "units", "objectives"):
            for thing in usual[key]:
                thing = {k: moved(v) if k in ("at", "line", "outline", "holes") and v else v for k, v in thing.items()}
                big[key].append(thing | ({"id": f"{thing['id']}-{tile}"} if "id" in thing else {}))
    return big


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    check, mapping = ["check", "file"], ["import", "file", "-o", "made.json"]
    woods = {"type": "woods", "outline": ring(10_000)}
    measure("a file of 200 MB", " " * (200 << 20), check, "limit of 32 MB")
    measure("nesting 10,000,000 deep", "[" * 10_000_000, check, "limit of 32")
    measure("a map nested 10,000,000 deep", '{"a":' + "[" * 10_000_000, mapping, "limit of 32")
    measure("10,000,000 values", "[" + "{}," * 10_000_000 + "0]", check, "values")
    measure("a map of 10,000,000 values", '{"a":[' + "{}," * 10_000_000 + "0]}", mapping, "values")
    measure("1,000,000 unit types", usual | {"unitTypes": {str(i): {} for i in range(1_000_000)}}, check, "1000 keys")
    measure("a table of 1,000,000 inches", usual | {"table": {"width": 1e6, "height": 1e6}}, check, "to 480")
    measure("400,000 points in one outline", usual | {"terrain": [woods | {"outline": ring(400_000)}]}, check, "10000")
    measure("400,000 points in all", usual | {"terrain": [woods] * 40}, check, "100000 points")
    measure("50,000 pieces of terrain", usual | {"terrain": [woods | {"outline": ring(3)}] * 50_000}, check, "4000")
    measure("100,000 units", usual | {"units": usual["units"][:1] * 100_000}, check, "at most 600")
    measure("strength 1,000,000,000", usual | {"units": [usual["units"][0] | {"strength": 10**9}]}, check, "to 40")
    measure("1,000,000,000 turns", usual | {"turns": 10**9}, check, "to 1000")
    measure("a picture of 1,000,000 pixels a side", usual, ["render", "file", "-o", "x.png", "--size", "1000000"], "8000")
    measure("a protocol line of 30 MB", usual, ["play", "file"], "limit of 1 MB", b"1" * 30_000_000)
    for name, scenario in (("usual", tiled(1, 1)), ("ten times", tiled(5, 2))):
        print(f"{name}: {scenario['table']}, {len(scenario['units'])} units, {len(scenario['terrain'])} pieces")
        measure("  check", scenario, check, "")
        measure("  render", scenario, ["render", "file", "-o", "x.png"], "")
        players = ["--seed", "1", "--red", "normal", "--blue", "normal", "--save", "game"]
        measure("  a whole game, normal against normal", scenario, ["play", "file", *players], "")
        measure("  opening its save", Path("game").read_text(), check, "")
sys.exit(failed)
