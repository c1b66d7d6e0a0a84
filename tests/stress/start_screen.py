#!/usr/bin/env python3
"""The start screen is up within a second of the processor's time, however many games are kept.

  start_screen.py PROGRAM

The time is all that the program uses, on every thread, until it first falls idle. The very first start also paints
the gallery's pictures, which are then kept; its time is given apart.
"""
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from runs import marching

program = str(Path(sys.argv[1]).resolve())
finished_games = [save for save in sorted((Path(__file__).resolve().parents[1] / "saves/5da2c8a").glob("*.sandtable"))
                  if "unfinished" not in save.name]


def seconds_used(process: int) -> float:
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in Path(f"/proc/{process}/task").iterdir()) / 1e9


def seconds_to_start(home: Path) -> float:
    env = os.environ | {"QT_QPA_PLATFORM": "offscreen", "QT_QUICK_BACKEND": "software"}
    env |= dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"], str(home))
    with subprocess.Popen([program], env=env) as window:
        before, used = -1.0, 0.0
        while used - before > 0.005:
            time.sleep(1)
            before, used = used, seconds_used(window.pid)
        if window.poll() is not None:
            sys.exit("the window did not stay open")
        window.kill()
    return used


def is_slow(home: Path, kept: str) -> bool:
    first = seconds_to_start(home)
    seconds = min(seconds_to_start(home) for _ in range(3))
    print(f"{kept}: {seconds:.2f} s, and {first:.2f} s the first time", "FAILED" if seconds >= 1 else "", flush=True)
    return seconds >= 1


failed = False
with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    saves = [marching(program, 200, 990, finished) for finished in (False, True)]
    for games in (0, 2, 20):
        home = Path(tempfile.mkdtemp(dir=folder))
        # Half are finished, and those are the latest, so that the list must look past them all.
        for game in range(games):
            kept = home / f"sandtable/autosaves/{game}"
            kept.mkdir(parents=True)
            os.link(saves[2 * game >= games], kept / "00000001.sandtable")
        failed |= is_slow(home, f"{games:2} games of 200 units and 990 turns")
    # The first start has to open every one of these, and writes the summaries that later ones read.
    record = Path(folder) / "veteran/sandtable/record"
    record.mkdir(parents=True)
    for game in range(1000):
        shutil.copy(finished_games[game % len(finished_games)], record / f"{game}.sandtable")
    failed |= is_slow(record.parents[1], "1,000 games in the service record")
sys.exit(failed)
