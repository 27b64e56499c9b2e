"""Every value that a case expects is really compared: with any one of them changed, the case fails."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from mtg_conformance import judge, play
from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_conformance.cases.model import LIBRARY_ENDS, PLAYER_ZONES
from mtg_conformance.terms import STEPS, ZONES
from support.library import sample_then_all

NAME_PLAYERS = ("controller", "protector", "active", "priority", "winner")
OPPOSITES = {"has": "lacks", "lacks": "has", "is": "is_not", "is_not": "is"}


def another(value, choices):
    return next(each for each in choices if each != value)


def wrong_values(field: str, value: Any, players: list[str]) -> Iterator[Any]:
    if isinstance(value, bool):
        yield not value
    elif isinstance(value, int):
        yield value + 1
    elif field in NAME_PLAYERS or field == "attached_to":
        yield another(value, players)
    elif field in ("zone", "step"):
        yield another(value, ZONES if field == "zone" else STEPS)
    elif field == "pt":
        power, toughness = map(int, (value or "0/0").split("/"))
        yield from (f"{power + 1}/{toughness}", f"{power}/{toughness + 1}")
    elif field == "mana":
        yield value + "W"
    elif field == "time":
        yield another(value, ("day", "night"))
    elif field in LIBRARY_ENDS:
        yield from (value[:place] + ["draw"] + value[place + 1 :] for place in range(len(value)))
    elif field == "designations":
        for name, held in value.items():
            yield value | {name: held + 1 if type(held) is int else not held}
    elif field == "current_name":
        yield value + "s"
    elif field == "count":
        yield from (
            [each | ({"is": each["is"] + 1} if "is" in each else {"at_least": 1000})] for each in value
        )
    elif field in ("counters", "has_counters"):
        yield from (value | {kind: value.get(kind, 0) + 1} for kind in value or ["+1/+1"])
    elif field == "result":
        yield "ongoing" if value == "draw" else "draw"
        if isinstance(value, dict):
            yield {"winner": another(value["winner"], players)}
    elif value:
        yield from (value[:place] + value[place + 1 :] for place in range(len(value)))
    else:
        yield (
            1
            if field in (*PLAYER_ZONES, "emblems")
            else [{"poison": players}]
            if field == "sba_rounds"
            else ["draw"]
        )


def wrong_statements(stated: dict[str, Any], players: list[str]) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each with the path to what was changed."""
    for field, value in stated.items():
        if field in ("objects", "players"):
            for name, its_own in value.items():
                for path, wrong in wrong_statements(its_own, players):
                    yield f"{name}.{path}", stated | {field: value | {name: wrong}}
        elif opposite := OPPOSITES.get(field):
            yield from ((field, stated | {field: [], opposite: [keyword]}) for keyword in value)
        elif field != "others":
            yield from ((field, stated | {field: wrong}) for wrong in wrong_values(field, value, players))


def uncompared(case) -> Iterator[str]:
    transcript = play(case, OracleAdapter())
    assert judge(case, transcript).passed, case.id
    players = list(case.document.data["players"])
    for step in case.steps:
        for path, wrong in wrong_statements(step.value, players) if step.verb == "expect" else ():
            steps = tuple(
                replace(step, body={"expect": wrong}) if each is step else each for each in case.steps
            )
            result = judge(replace(case, steps=steps), transcript)
            if (result.verdict, result.step) != ("fail", step.number):
                yield f"{case.id}, {step}: {path}"


@sample_then_all
def test_a_case_fails_with_any_expected_value_changed(cases):
    assert [each for case in cases() for each in uncompared(case)] == []
