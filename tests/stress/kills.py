#!/usr/bin/env python3
"""Kills the program while it saves, and checks that every file still opens.

  kills.py PROGRAM [KILLS]

Half of the kills are of `play --save` over an older save, and half of the window as it autosaves. Each waits for a
write to begin, and then for a random time of up to a millisecond and a half.
"""
import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from killing import kill_while_writing, parts, quiet, window_at

program = str(Path(sys.argv[1]).resolve())
kills = int(sys.argv[2]) if len(sys.argv) > 2 else 200
scenario = Path(__file__).parents[2] / "scenarios/road-to-kef-gap.json"
random.seed(1)

done = half_written = opened = 0
while done < kills:
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        save = home / "game.sandtable"
        subprocess.run([program, "play", scenario, "--seed", str(done), "--save", save], check=True, **quiet)
        if done % 2 == 0:
            killed = kill_while_writing([program, "play", save, "--red", "rush", "--save", save], 1, parts(home, ""))
        else:
            save.write_text(json.dumps(json.loads(save.read_text()) | {"players": {"red": "rush", "blue": "hold"}}))
            drafts = parts(home, "sandtable/autosaves/*/")
            killed = kill_while_writing([program, save], random.randint(1, 4), drafts, window_at(home))
        files = list(home.rglob("*.sandtable"))
        checked = subprocess.run([program, "check", *files], capture_output=True, text=True)
        if save not in files or checked.returncode != 0 or checked.stderr:
            sys.exit(f"after kill {done}: {checked.stderr or 'the save is gone'}")
        if killed:
            done += 1
            opened += len(files)
            half_written += any(home.rglob("*.part"))
print(f"{done} kills, {half_written} of them before the rename; all {opened} saves opened")
