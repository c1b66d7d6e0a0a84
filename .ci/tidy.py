#!/usr/bin/env python3
"""Runs clang-tidy on every source file, and checks that each also compiles without its neighbours.

    tidy.py [PART_OF_A_PATH...]

clang-tidy spends its time in the libraries' headers, so it is given each of the build's units in one piece. The files'
text is joined, not included, because some checks look only at the main file. Before version 22 it also ran every check
on those headers, and took three times as long.
"""
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "build" / "tidy"
# Read once for all the files that are compiled alone. It is our own includes that are in question.
LIBRARY_HEADERS = """algorithm cmath filesystem functional map memory optional ranges set span string variant vector
    boost/container/small_vector.hpp boost/container/static_vector.hpp fmt/format.h gtest/gtest.h nlohmann/json.hpp
    tl/expected.hpp""".split()
QT_HEADERS = "QAbstractListModel QDir QPainter QPainterPath QQmlEngine QQuickPaintedItem QQuickWindow QTimer".split()
# Where Debian 12's GCC options and libraries are older than this Clang. Boost.MPL counts past the ends of enums.
ALLOWANCES = ["-Wno-unused-command-line-argument", "-Wno-deprecated-declarations", "-Wno-c2y-extensions",
              "-DBOOST_MPL_AUX_STATIC_CAST_HPP_INCLUDED",
              "-DBOOST_MPL_AUX_STATIC_CAST(T, n)=static_cast<T>(__is_enum(T) ? 0 : (n))"]


@dataclass
class Unit:
    sources: list[Path]
    flags: list[str]

    def size(self) -> int:
        return sum(source.stat().st_size for source in self.sources)


def units() -> list[Unit]:
    """The build's units, which must between them hold every source file."""
    names = subprocess.check_output(["git", "ls-files", "*.cpp"], cwd=ROOT, text=True).split()
    left = {ROOT / name for name in names}
    found = []
    for entry in json.loads((ROOT / "build" / "compile_commands.json").read_text()):
        file = Path(entry["file"])
        sources = [file]
        if file.parent.name == "folders":
            sources = [Path(name) for name in re.findall(r'#include "(.+)"', file.read_text())]
        words = shlex.split(entry["command"])
        if left.intersection(sources):
            found.append(Unit(sources, words[1:words.index("-o")] + ALLOWANCES))
            left.difference_update(sources)
    if left:
        sys.exit("The build leaves out " + ", ".join(map(str, sorted(left))))
    return found


def output_if_failed(command: list[str]) -> str:
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    if done.returncode == 0:
        return ""
    return re.sub(r"(?m)^\d+ warnings? generated\.\n", "", done.stdout) or f"{shlex.join(command)} failed\n"


def tidy(unit: Unit) -> str:
    lines = [(f"{source}:{number}", line) for source in unit.sources
             for number, line in enumerate(source.read_text(encoding="utf-8").split("\n"), 1)]
    joined = WORK / unit.sources[0].relative_to(ROOT).as_posix().replace("/", "-")
    joined.write_text("\n".join(line for _, line in lines), encoding="utf-8")
    output = output_if_failed(
        ["clang-tidy-22", "--quiet", f"--config-file={ROOT}/.clang-tidy", str(joined), "--", *unit.flags])
    return re.sub(re.escape(str(joined)) + r":(\d+)", lambda place: lines[int(place[1]) - 1][0], output)


def precompile(name: str, headers: list[str], flags: list[str]) -> list[str]:
    """Gives the flags that use it."""
    header = WORK / f"{name}.h"
    header.write_text("".join(f"#include <{each}>\n" for each in headers))
    subprocess.run(["clang++-22", *flags, "-w", "-fpch-instantiate-templates", "-x", "c++-header", header,
                    "-o", f"{header}.pch"], check=True)
    return [*flags, "-w", "-include-pch", f"{header}.pch"]


def flags_for_any(some: list[Unit]) -> list[str]:
    """The include paths and definitions of all these units together."""
    pairs = re.findall(r"(?m)^(?:-[DI]|-isystem\n).+", "\n".join(flag for unit in some for flag in unit.flags))
    return ["-std=c++20", "-fPIC", *(flag for pair in dict.fromkeys(pairs) for flag in pair.split("\n"))]


def compile_alone(source: Path, flags: list[str]) -> str:
    """In a unit, a file could lean on what the one before it includes."""
    return output_if_failed(["clang++-22", *flags, "-fsyntax-only", str(source)])


def main() -> int:
    WORK.mkdir(exist_ok=True)
    wanted = sys.argv[1:] or [""]
    chosen = [unit for unit in units() if any(part in str(source) for part in wanted for source in unit.sources)]
    chosen.sort(key=Unit.size, reverse=True)
    failed = False
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        jobs = [pool.submit(tidy, unit) for unit in chosen]
        for name, headers, qt in (("engine", LIBRARY_HEADERS, False), ("window", LIBRARY_HEADERS + QT_HEADERS, True)):
            if some := [unit for unit in chosen if ("-DQT_QUICK_LIB" in unit.flags) == qt]:
                flags = precompile(name, headers, flags_for_any(some))
                jobs += [pool.submit(compile_alone, source, flags) for unit in some for source in unit.sources[1:]]
        for job in jobs:
            print(job.result(), end="", flush=True)
            failed = failed or bool(job.result())
    print(f"{sum(len(unit.sources) for unit in chosen)} files in {len(chosen)} units")
    return int(failed or not chosen)


if __name__ == "__main__":
    sys.exit(main())
