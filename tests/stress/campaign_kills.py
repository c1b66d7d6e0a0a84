#!/usr/bin/env python3
"""Kills the program while it saves a campaign, and checks that the file opens and has lost nothing.

  campaign_kills.py PROGRAM [KILLS]

Half of the kills are of `play --save` between battles, and half of the window in the middle of one. Each run goes on
from the file that the last one left.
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
campaign = Path(__file__).parents[2] / "scenarios/campaigns/the-serra-valley.json"
players = ["--red", "easy", "--blue", "easy"]
random.seed(1)


def begin(save: Path, seed: int, in_a_battle: bool) -> None:
    """With one battle fought, and perhaps the next at its start."""
    subprocess.run([program, "play", campaign, *players, "--seed", str(seed), "--save", save], check=True, **quiet)
    whole = json.loads(save.read_text())
    if in_a_battle:
        game = save.with_name("game.json")
        game.write_text(json.dumps(json.loads(whole["battles"][1]["game"])["scenario"]))
        subprocess.run([program, "play", game, "--save", game.with_suffix(".save")], check=True, **quiet)
        whole["underWay"] = json.dumps(json.loads(game.with_suffix(".save").read_text()) | {"players": whole["players"]})
    save.write_text(json.dumps(whole | {"battles": whole["battles"][:1]}))


def steps_in(save: Path) -> tuple[list, list, bool]:
    """Its battles, the inputs of the one in hand, and whether there is no more for a run to write."""
    whole = json.loads(save.read_text())
    game = json.loads(whole["underWay"] or "{}")
    return whole["battles"], game.get("inputs", []), bool(game["state"].get("result")) if game else len(whole["battles"]) > 2


done = half_written = runs = 0
while done < kills:
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        save = home / "sandtable/campaigns/war.sandtable"
        save.parent.mkdir(parents=True)
        in_window = done >= kills // 2
        runs += 1
        begin(save, runs, in_window)
        battles, inputs, over = steps_in(save)
        killed = True
        while killed and not over and done < (kills if in_window else kills // 2):
            command = [program, save] if in_window else [program, "play", save, *players, "--save", save]
            killed = kill_while_writing(command, random.randint(1, 3), parts(save.parent, ""), window_at(home))
            checked = subprocess.run([program, "check", save], capture_output=True, text=True)
            if checked.returncode != 0 or checked.stderr:
                sys.exit(f"after kill {done}: {checked.stderr}")
            (battles_before, inputs_before), (battles, inputs, over) = (battles, inputs), steps_in(save)
            if battles[:len(battles_before)] != battles_before or inputs[:len(inputs_before)] != inputs_before:
                sys.exit(f"after kill {done}: the campaign has gone back")
            drafts = list(parts(save.parent, "")())
            done += killed
            half_written += killed and bool(drafts)
            for draft in drafts:
                draft.unlink()
print(f"{done} kills, {half_written} of them before the rename; the campaign opened each time, with nothing lost")
