#!/usr/bin/env python3
"""Fails on an include that breaks the layers of docs/architecture.md, or on code that goes round an interface.

    layers.py [ROOT]
"""
import re
import sys
from pathlib import Path
from typing import Iterator, Optional

# Each may include only itself and those before it. A folder that is not listed belongs to its parent.
LAYERS = [
    "engine/core", "engine/table", "engine/model", "engine/rules", "engine/game", "engine/story", "engine/io",
    "engine/ai/generator", "engine/ai/ground", "engine/ai/judgement", "engine/ai/players", "engine/ai/tactics",
    "engine/ai/strategy", "engine/ai/foresight", "engine/ai", "engine/design", "engine/workshop",
    "engine/campaign",
    "app/modelling", "app/miniatures", "app/scenery", "app/paint",
    "app/storage", "app/paper", "app/play", "app/editor", "app/workshop", "app/campaigning", "app/window", "app/cli", "app",
]
# What any part of the computer player may use.
AI_INTERFACES = ("ai/player.h", "ai/tactics/tactics.h", "ai/in_parallel.h")
# What may be seen only from these places.
PRIVATE = {
    r"rules/(?!plot/)(\w+)/": ("engine/rules/{}/", "engine/rules/registry.cpp", "engine/ai/tactics/{}/"),
    r"ai/tactics/(\w+)/": ("engine/ai/tactics/{}/", "engine/ai/tactics/tactics.cpp"),
    r"table/(free|grid)/": ("engine/table/",),
}
# What may be written only in these places, and what to do instead.
QUESTIONS = [
    (r"\bProcedure::", ("engine/rules/", "engine/model/rule_table.h"), "ask Rules or the procedure's declaration"),
    (r"(rule|Rule|clause) [!=]= \"[A-Z]\d", ("engine/rules/",), "a clause is for citing, not for testing"),
    (r"[<>]=? Step::", (), "the order of steps means nothing"),
    (r"(numbers|engths)(\(\))?\.square\b", ("engine/table/", "engine/model/rule_table.h"), "ask Space or its Cells"),
]
# A header that only keeps released names alive says so, and may point anywhere in the engine.
ALIAS_HEADER = re.compile(r"\A#pragma once\s+/// Its released names?\.")


def layer_of(path: str) -> Optional[int]:
    within = [layer for layer in LAYERS if path.startswith(layer + "/")]
    return LAYERS.index(max(within, key=len)) if within else None


def include_fault(root: Path, path: str, line: str) -> Optional[str]:
    if path.startswith("engine/") and re.match(r"\s*#\s*include <Q", line):
        return "the engine may not use Qt"
    included = re.match(r'\s*#\s*include "(.+)"', line)
    if not included:
        return None
    name = included[1]
    found = [f"{top}/{name}" for top in ("engine", "app") if ".." not in name and (root / top / name).is_file()]
    if not found:
        return f"{name} is not a path from engine/ or app/"
    own, other = layer_of(path), layer_of(found[0])
    if own is None or other is None:
        return "this folder is in no layer"
    if other > own and not (path.startswith("engine/ai/") and name in AI_INTERFACES):
        return f"{LAYERS[own]} may not use {LAYERS[other]}"
    for pattern, places in PRIVATE.items():
        private = re.match(pattern, name)
        if private and not path.startswith(tuple(place.format(private[1]) for place in places)):
            return f"{private[0]} may not be used from here"
    return None


def faults(root: Path) -> Iterator[str]:
    for file in sorted(file for top in ("engine", "app") for file in (root / top).rglob("*")):
        if file.suffix not in (".h", ".cpp"):
            continue
        path, text = file.relative_to(root).as_posix(), file.read_text(encoding="utf-8")
        for number, line in enumerate(text.splitlines(), 1):
            fault = None if ALIAS_HEADER.match(text) else include_fault(root, path, line)
            for pattern, places, advice in QUESTIONS:
                if re.search(pattern, line) and not path.startswith(places):
                    fault = advice
            if fault:
                yield f"{path}:{number}: {fault}"


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[1] if len(sys.argv) > 1 else "."))) or None)
