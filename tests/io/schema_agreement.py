#!/usr/bin/env python3
"""Changes real scenarios, rule files, armies and campaigns at random, and fails if the schema and the reader differ over one.

    schema_agreement.py PROGRAM [CASES [SEED]]

They may differ only as BEYOND_A_SCHEMA says. The reader also forgives letter case, spaces and quoted numbers, which a
schema should mark in an editor, so no change here makes those.
"""
import copy
import json
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any, Iterator, Optional

from jsonschema import Draft202012Validator

ROOT = Path(__file__).resolve().parents[2]
SCHEMA = json.loads((ROOT / "assets/scenario.schema.json").read_text())

# What only the reader can refuse: its name, a pattern for the reader's message, and the section of house rules without
# which the schema must know the answer.
BEYOND_A_SCHEMA = [
    ("an id that names nothing, or two things", r"there is no (unit|zone|objective|exit|bridge|event) \"|is already the id of another", None),
    ("an id that names the wrong thing",
     r"belongs to the other side|is a colonel of the same side|carriedBy: .*\(M7\)", None),
    ("a name that names two things, or the wrong thing",
     r"give them different names|give the name of the|are of both sides|belong to the other side|has no edge to arrive|"
     r"so nobody deploys in it|say whose secret|\.count: expected a whole number from 1 to (?!200,)", None),
    ("what only a card may say", r"^events\[.*(there is no side \"(own|enemy)|\.side: this is needed)", None),
    ("a house type that is not there", r"there is no unit type ", "unitTypes"),
    ("a house type that is not there", r"there is no terrain type ", "terrainTypes"),
    ("a house type that is not there", r"\.like: (there is no type|.* ring)|\.weapons\.[^.:]*: there is no key", None),
    ("what a unit's type allows", r"\(M14\)|only a vehicle can be a carrier|\.range: this is needed", None),
    ("what a house type of terrain allows",
     r"only a hill has a level|only a minefield has a side|can have a scene|is not a scene for|"
     r"^terrain\[\d+\]\.width: this is needed|open ground must be", "terrainTypes"),
    ("a bound that another value sets",
     r"\.(from|to): expected a number from (?!0 to 480,)|\.(minRange|over): expected a number from 0 to (?!10000,)|"
     r"\.latest: expected a whole number from (?!1 )|\.fullStrength: expected a whole number from (?!1 )|"
     r"\.grenadiers: expected a whole number from 0 to (?!40,)", None),
    ("how a campaign's battles and units fit together",
     r"there is no battle \"|no battle has this unit|is on the other side|^roster.*there is no unit type|endless loop|"
     r"^roster.*there is no key \"quality", None),
    ("two options that clash", r"^options\.\w+: \"\w+\" ", None),
    ("what a picture holds", r"has a picture that cannot be used: (the picture is|it is not a PNG|at \d+ by)", None),
    ("geometry", r"^units\[\d+\]\.at: .*\([A-Z]\d+\)$|encloses none of the table|no room for|cannot stand anywhere|"
     r"no road or railway crosses", None),
]

Place = tuple[Any, ...]


def places_in(value: Any, place: Place = ()) -> Iterator[tuple[Place, Any]]:
    yield place, value
    if isinstance(value, (dict, list)):
        for key, member in value.items() if isinstance(value, dict) else enumerate(value):
            yield from places_in(member, (*place, key))


def kind_of(place: Place) -> Place:
    """The same for every item of a list, and for every type in a section."""
    return tuple("*" if isinstance(step, int) or (i > 0 and re.fullmatch(r"\w+Types|weapons", str(place[i - 1])))
                 else step for i, step in enumerate(place))


def load(*patterns: str) -> list[Any]:
    return [json.loads(file.read_text()) for pattern in patterns for file in sorted(ROOT.glob(pattern))]


class Changer:
    def __init__(self, seed: int, scenarios: list[Any]) -> None:
        self.random = random.Random(seed)
        # What real files and the rule tables have at each kind of place.
        self.seen: dict[Place, list[tuple[Any, Any]]] = {}
        for document in scenarios + load("assets/rules/*.json"):
            for place, value in places_in(document):
                if place:
                    self.seen.setdefault(kind_of(place), []).append((place[-1], value))
        self.oddities = [None, True, False, "", " ", "any", "nonsense", [], {}, [1, 2], [None], {"nonsense": None}]
        self.numbers = [-10001, -1, 0, 0.005, 0.05, 0.15, 0.22, 0.5, 1, 1.0, 2.5] + [
            bound + over for bound in (2, 6, 10, 20, 24, 40, 200, 480, 1000, 10000) for over in (0, 1)]

    def change(self, scenario: Any) -> str:
        """Makes one change, as likely at any kind of place as at another, and says what it was."""
        pick = self.random.choice
        kinds: dict[Place, list[tuple[Place, Any]]] = {}
        for place, value in places_in(scenario):
            kinds.setdefault(kind_of(place), []).append((place, value))
        place, value = pick(pick(list(kinds.values())))
        way = self.random.random()
        if isinstance(value, dict) and (way < 0.7 or not place):
            members = [pairs for kind, pairs in self.seen.items() if kind[:-1] == kind_of(place)]
            key, new = pick(pick(members)) if members and way > 0.1 else ("nonsense", pick(self.oddities))
            place = (*place, str(key))
        elif isinstance(value, list) and value and way < 0.4:
            new = pick([value[:-1], value + value[:1], value[:1] * 201])
        elif type(value) in (int, float) and way < 0.5:
            new = pick(self.numbers)
        elif way < 0.7 and kind_of(place) in self.seen:
            new = pick(self.seen[kind_of(place)])[1]
        else:
            new = pick(self.oddities + [None] * 3 + [Ellipsis] * 8)
        owner = scenario
        for step in place[:-1]:
            owner = owner[step]
        if new is Ellipsis:
            del owner[place[-1]]
        else:
            owner[place[-1]] = copy.deepcopy(new)
        return f"{'/'.join(map(str, place))} {'removed' if new is Ellipsis else '= ' + json.dumps(new)[:100]}"


def refusals(program: str, scenarios: list[Any]) -> list[list[str]]:
    """What the reader has against each; nothing if it is accepted."""
    with tempfile.TemporaryDirectory() as folder:
        names = [f"{number}.json" for number in range(len(scenarios))]
        for name, scenario in zip(names, scenarios):
            Path(folder, name).write_text(json.dumps(scenario))
        done = subprocess.run([program, "check", *names], cwd=folder, capture_output=True, text=True, check=False)
    problems: dict[str, list[str]] = {name: [] for name in names}
    for name, problem in re.findall(r"(\d+\.json): (.*)", done.stderr):
        problems[name].append(problem)
    accepted = set(re.findall(r"(\d+\.json): ok", done.stdout))
    return [[] if name in accepted else problems[name] or ["no answer: " + done.stderr[-200:]] for name in names]


def excuse_for(problem: str, scenario: Any) -> Optional[str]:
    file = scenario["rules"] if isinstance(scenario.get("rules"), dict) else {}
    if (file.get("unitTypes") or file.get("weaponTypes")) and re.match(
            r"(unit|weapon)Types\..*(a new type needs|this is needed)|.*there is no unit type ", problem):
        return "what a scenario has from its rule file"
    return next((name for name, pattern, section in BEYOND_A_SCHEMA if re.search(pattern, problem.removeprefix("rules."))
                 and (section is None or scenario.get(section) or file.get(section))), None)


def validator_for(kind: str) -> Draft202012Validator:
    """The others point into the scenario's schema, so each is made a part of that."""
    schema = json.loads((ROOT / f"assets/{kind}.schema.json").read_text())
    Draft202012Validator.check_schema(schema)
    if kind == "campaign":
        del schema["$schema"]
        moved = json.dumps(schema).replace("#/$defs/", "#/$defs/campaign/$defs/").replace('"scenario.schema.json"', '"#"')
        both = {**SCHEMA, "$defs": {**SCHEMA["$defs"], "campaign": json.loads(moved)}}
        return Draft202012Validator(both).evolve(schema={"$ref": "#/$defs/campaign"})
    whole = Draft202012Validator(SCHEMA)
    return whole.evolve(schema={"$ref": schema["$ref"].removeprefix("scenario.schema.json")}) if "$ref" in schema else whole


def every_standard_name() -> Iterator[tuple[str, Any]]:
    """The schema lists these, so each is tried under each rule set."""
    tables = load("assets/rules/*.json")
    found = [(kind_of(place), place[-1], value) for table in tables for place, value in places_in(table) if place]
    parts = {}
    for kind, key, value in found:
        if kind == ("unitTypes", "*"):
            parts[f"unit {key}"] = {"units": [{"id": "a", "side": "red", "type": key, "at": [4.5, 4.5]}]}
        if kind == ("terrainTypes", "*"):
            parts[f"line {key}"] = {"terrain": [{"type": key, "line": [[1, 1], [5, 5]]}]}
        if kind in (("unitTypes", "*"), ("weaponTypes", "*")):
            parts[f"{kind[0]} {key}"] = {kind[0]: {key: {}}}
        if kind[:2] == ("unitTypes", "*") and key in ("art", "figure", "piece"):
            parts[f"picture {value}"] = {"unitTypes": {"mg": {key: value}}}
    defs = SCHEMA["$defs"]
    for model in defs["model"]["enum"]:
        parts[f"picture {model}"] = {"unitTypes": {"mg": {"art": model}}}
    for uniform in defs["army"]["properties"]["uniform"]["enum"]:
        parts[f"uniform {uniform}"] = {"sides": {"red": {"uniform": uniform}}}
    for scene in defs["feature"]["properties"]["scene"]["enum"]:
        for ground in ("town", "woods", "crops", "marsh"):
            parts[f"{ground} as {scene}"] = {
                "terrain": [{"type": ground, "scene": scene, "outline": [[1, 1], [5, 1], [5, 5]]}]}
    for rules in defs["ruleSet"]["enum"]:
        for name, part in parts.items():
            yield f"{rules}: {name}", {"format": "sandtable-scenario", "version": 1, "rules": rules,
                                       "table": {"width": 9, "height": 9}, "units": [], **part}


def main(program: str, count: str = "1000", seed: str = "1") -> int:
    validators = {kind: validator_for(kind) for kind in ("scenario", "rules", "army", "campaign")}
    full = load("tests/io/every-key-*.json")
    real = load("scenarios/*.json", "assets/lessons/*.json", "tests/saves/*.json", "tests/golden/*.json")
    files = load("tests/saves/rules/*.json", "scenarios/rules/*.json")
    armies = load("tests/saves/armies/*.json")
    layered = [{**full[-1], "rules": files[0]}]
    changer = Changer(int(seed), full + real + files + armies + layered)
    cases = [("unchanged", kind, each) for kind, samples in
             (("scenario", full + real + layered), ("rules", files), ("army", armies)) for each in samples]
    cases += [(name, "scenario", scenario) for name, scenario in every_standard_name()]
    sources = [("scenario", full), ("scenario", real), ("scenario", layered), ("rules", files), ("army", armies)]
    for kind, samples in changer.random.choices(sources, [9, 3, 2, 3, 3], k=int(count)):
        scenario = copy.deepcopy(changer.random.choice(samples))
        rules = scenario.get("basedOn", scenario.get("rules"))
        changes = [changer.change(scenario) for _ in range(changer.random.choice([1, 1, 2]))]
        cases.append((f"{kind}, {str(rules)[:20]}: {'; '.join(changes)}", kind, scenario))
    campaigns = load("tests/saves/campaigns/*.json", "scenarios/campaigns/*.json")
    cases += [("unchanged", "campaign", each) for each in campaigns]
    for _ in range(int(count) // 8):
        # Its scenarios are tried above, so they are kept out of the change.
        campaign = copy.deepcopy(campaigns[0])
        scenario = [battle.pop("scenario") for battle in campaign["battles"]][0]
        change = changer.change(campaign)
        for battle in campaign["battles"] if isinstance(campaign.get("battles"), list) else []:
            if isinstance(battle, dict):
                battle["scenario"] = scenario
        cases.append((f"campaign: {change}", "campaign", campaign))

    tally: Counter[str] = Counter()
    answers = refusals(str(Path(program).resolve()), [case[2] for case in cases])
    for (name, kind, scenario), problems in zip(cases, answers):
        error = next(validators[kind].iter_errors(scenario), None)
        # A type whose `like` is wrong also lacks all that it would have had from that.
        if any(".like: " in problem for problem in problems):
            problems = [problem for problem in problems if not re.match(r"(rules\.)?\w+Types\..*: this is needed", problem)]
        excuses = [excuse_for(problem, scenario) for problem in problems]
        if error is None and not problems:
            tally["both accept"] += 1
        elif error is not None and problems and name != "unchanged":
            tally["both refuse"] += 1
        elif error is None and all(excuses) and name != "unchanged":
            tally[str(excuses[0])] += 1
        else:
            tally["DISAGREE"] += 1
            print(f"{name}\n  reader: {problems[:3] or 'accepts'}\n  schema: {error.message[:200] if error else 'accepts'}")
    print(dict(tally.most_common()))
    return 1 if tally["DISAGREE"] else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
