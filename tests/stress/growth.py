#!/usr/bin/env python3
"""Below the limits, ten times the input may take twenty times the processor's time, and 500 MB.

  growth.py PROGRAM [PATTERN]

Only the cases whose names match the pattern are run. Each is run at a tenth of its size, and then whole.
"""
import os
import re
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from runs import Run, Scenario, marching, ring, run, standoff, tiled, under, usual, write

program = str(Path(sys.argv[1]).resolve())
pattern = sys.argv[2] if len(sys.argv) > 2 else ""
most_times, most_megabytes = 20, 500
# Given 1 or 10, it writes its files and gives the arguments that are to be timed.
Case = Callable[[int], list[str]]


def armies(rules: str, times: int, fog: bool = False) -> Scenario:
    """Sixty units, on five copies of the usual table."""
    return tiled(under(rules), times, 5) | {"options": {"fog": fog}}


def given(scenario: Callable[[int], Scenario], command: str, *more: str) -> Case:
    def case(times: int) -> list[str]:
        write("file", scenario(times))
        return [command, "file", *more]
    return case


def game(scenario: Callable[[int], Scenario], level: str = "normal") -> Case:
    return given(scenario, "simulate", "--games", "1", "--seed", "1", "--red", level, "--blue", level)


def saved(scenario: Callable[[int], Scenario], command: str, *more: str) -> Case:
    def case(times: int) -> list[str]:
        write("file", scenario(times))
        run([program, "play", "file", "--seed", "1", "--red", "normal", "--blue", "normal", "--save", "game"])
        return [command, "game", *more]
    return case


def jagged(times: int) -> Scenario:
    return usual | {"terrain": [{"type": "woods", "outline": ring(1000 * times, jag=3)}]}


def copses(times: int) -> Scenario:
    """Four hundred small woods on a table 48 inches by 480."""
    woods = [{"type": "woods", "outline": ring(12, 0.5, (3.5 + i // 66 * 7.7, 39.5 + i % 66 * 6.6), 2)}
             for i in range(396 * times)]
    return usual | {"table": {"width": 48 * times, "height": 480}, "terrain": usual["terrain"] + woods}


def squares(times: int) -> Scenario:
    """Nine times the squares."""
    return under("morschauser-grid") | {"table": {"width": 72, "height": 48}, "terrain": [],
                                        "numbers": {"square": 3 if times == 1 else 1}}


def cases() -> dict[str, Case]:
    def of_rules(rules: str) -> dict[str, Case]:
        return {f"{rules}, 120 units: game": game(lambda times: tiled(under(rules), *((1, 1) if times == 1 else (2, 5)))),
                f"{rules}, 600 units: game": game(lambda times: armies(rules, times)),
                f"{rules}, 600 units in fog: game": game(lambda times: armies(rules, times, fog=True)),
                f"{rules}, 1,000 turns: game": game(lambda times: standoff(rules, 12, 100 * times), "hold")}

    def many(times: int) -> Scenario:
        return armies("macduff", times)

    return of_rules("macduff") | of_rules("morschauser") | of_rules("morschauser-grid") | {
        "macduff, 600 units: game of rush": game(many, "rush"),
        "macduff, 600 units: game of random": game(many, "random"),
        "macduff, 600 units: check": given(many, "check"),
        "macduff, 600 units: render": given(many, "render", "-o", "out.png"),
        "macduff, 600 units: print": given(many, "print", "-o", "out.pdf"),
        "macduff, 600 units: report": saved(many, "report", "-o", "out.html"),
        "200 units, 990 turns: check": lambda times: ["check", marching(program, 200, 99 * times)],
        "200 units, 990 turns: report": lambda times: ["report", marching(program, 200, 99 * times), "-o", "out.html"],
        "12 units, 1,000 turns: report": lambda times: ["report", marching(program, 12, 100 * times), "-o", "out.html"],
        "12 units, 1,000 turns: report as PDF": lambda times: ["report", marching(program, 12, 100 * times), "-o", "out.pdf"],
        "a jagged wood of 10,000 points: check": given(jagged, "check"),
        "a jagged wood of 10,000 points: game": game(jagged),
        "3,960 woods: check": given(copses, "check"),
        "3,960 woods: print": given(copses, "print", "-o", "out.pdf"),
        "3,960 woods: game": game(copses),
        "3,456 squares: game": game(squares)}


def cost(case: Case, times: int) -> Run:
    """The quickest of up to three runs, since a short one is easily disturbed."""
    command = [program, *case(times)]
    runs = [run(command)]
    while len(runs) < 3 and runs[0].processor_seconds < 1:
        runs.append(run(command))
    return min(runs, key=lambda each: each.processor_seconds)


failed = False
with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    for name, case in cases().items():
        if re.search(pattern, name):
            small, large = cost(case, 1), cost(case, 10)
            times = large.processor_seconds / small.processor_seconds
            fault = next((each.said[:200] for each in (small, large) if each.status != 0), "")
            right = not fault and times <= most_times and large.megabytes <= most_megabytes
            failed |= not right
            print(f"{name:44} {small.processor_seconds:6.2f} s {large.processor_seconds:6.2f} s {times:5.1f} times",
                  f"{large.megabytes:5.0f} MB", "" if right else "FAILED " + fault, flush=True)
sys.exit(failed)
