"""Finding out what is wrong with an adapter, as opposed to its engine's rules."""

import json
import sys
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from mtg_conformance.cards import CardSource
from mtg_conformance.cases import Case, load_cases
from mtg_conformance.diagnosis.shortcuts import ShortcutFinder, combined, undeclared
from mtg_conformance.engines import Engine, split_command
from mtg_conformance.errors import CannotStart
from mtg_conformance.files.reading import did_you_mean, shown
from mtg_conformance.judging import judge
from mtg_conformance.judging.near_misses import is_near_miss
from mtg_conformance.playing import play
from mtg_conformance.protocol import Adapter, Description, Observation
from mtg_conformance.terms import ALL_KEYWORDS, EDITIONS, FEATURES, STEPS
from mtg_conformance.wire import WireAdapter

_PROBES = Path(__file__).with_name("probes.yaml")
_USUAL_FIELDS = ("turn", "step", "active", "priority", "result", "stack")
_USUAL_PLAYER_FIELDS = ("life", "poison", "lost")
_USUAL_OBJECT_FIELDS = ("controller", "power", "toughness", "damage", "tapped", "counters")


@dataclass(frozen=True)
class Check:
    outcome: Literal["ok", "note", "problem"]
    title: str
    details: tuple[str, ...] = ()


def diagnose(engine: Engine) -> Iterator[Check]:
    """Check an adapter step by step, and stop where nothing further could work."""
    probes = load_cases([_PROBES], CardSource(engine.cards))
    try:
        with closing(WireAdapter(_command(engine), engine.timeout)) as adapter:
            description = adapter.describe()
            yield Check("ok", f"{description['name']} {description['version']} starts and shakes hands")
            yield from _unknown_words(description)
            if editions := [each for each in EDITIONS if each in description["editions"]]:
                declared = description.get("shortcuts", {})
                taken = ShortcutFinder(adapter, editions[-1], description["features"]).taken()
                shortcuts = combined(declared, taken)  # or each would spoil other checks too
                yield from _play_probes(probes, adapter, description | {"shortcuts": shortcuts})
                if habits := undeclared(declared, taken):
                    mend = f'Add to its description: "shortcuts": {json.dumps(shortcuts, sort_keys=True)}'
                    details = (*(f"The engine {each}." for each in habits), mend)
                    yield Check("problem", "its shortcuts are declared", details)
                elif taken:
                    yield Check("ok", "its shortcuts are declared")
    except CannotStart as error:
        yield Check("problem", "it starts and shakes hands", (str(error),))


def _command(engine: Engine) -> list[str]:
    """A Python adapter is served too, so that it meets the wire's checks and its time limit."""
    if engine.command is not None:
        return split_command(engine.command)
    cards = ["--cards", str(engine.cards)] if engine.cards else []
    return [sys.executable, "-m", "mtg_conformance", "serve", "--engine", engine.name, *cards]


def _unknown_words(description: Description) -> Iterator[Check]:
    lists = (
        ("edition", description["editions"], EDITIONS),
        ("feature", description["features"], tuple(FEATURES)),
        ("keyword", description.get("keywords", []), ALL_KEYWORDS),
        ("step", description.get("shortcuts", {}).get("no_priority_in", []), STEPS),
    )
    for kind, given, known in lists:
        for word in given:
            # It may come from a later release or a later set, unless it looks like a slip.
            if word in known:
                continue
            if meant := [each for each in known if is_near_miss(word, each, typos=kind != "edition")]:
                yield Check(
                    "problem", f"the {kind} {shown(word)} is not known; did you mean {shown(meant[0])}?"
                )
            elif kind != "keyword":
                yield Check("note", f"the {kind} {shown(word)} is not known{did_you_mean(word, known)}")
    if not set(description["editions"]) & set(EDITIONS):
        yield Check("problem", "it follows an edition", (f"List in `editions` some of {shown(EDITIONS)}.",))


def _play_probes(probes: list[Case], adapter: Adapter, description: Description) -> Iterator[Check]:
    for probe in probes:
        editions = [edition for edition in probe.editions if edition in description["editions"]]
        if not editions or not probe.features <= set(description["features"]):
            continue
        transcript = play(probe, adapter, editions[-1], description)
        result = judge(probe, transcript)
        if result.passed or (result.verdict != "error" and "any-verdict" in probe.tags):
            yield Check("ok", probe.title)
        elif result.verdict == "unsupported":
            yield Check("note", f"not checked: {probe.title}", (result.message,))
        else:
            yield Check("problem", probe.title, (result.message, probe.why))
        if probe is probes[0]:
            if transcript.placed is None and result.verdict == "unsupported":
                mend = "Nothing more can be checked until the engine has Grizzly Bears, Forest and Plains."
                yield Check("problem", "it places the simplest cards", (mend,))
            if transcript.placed is None or result.verdict == "error":
                return
            yield from _unreported(transcript.placed)


def _unreported(placed: Observation) -> Iterator[Check]:
    bears = [each for each in placed["objects"] if each["zone"] == "battlefield"][:1]
    lacking = [field for field in _USUAL_FIELDS if field not in placed]
    lacking += [f"a player's {field}" for field in _USUAL_PLAYER_FIELDS if field not in placed["players"][0]]
    lacking += [
        f"an object's {field}" for field in _USUAL_OBJECT_FIELDS for each in bears if field not in each
    ]
    if lacking:
        detail = "Cases that need these are unsupported. Report each one that the engine can give."
        yield Check("note", f"missing fields: {', '.join(lacking)}", (detail,))
