"""Engines that declare shortcuts."""

import json
from collections import Counter

import pytest
from click.testing import CliRunner

from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_conformance.causes import diagnose
from mtg_conformance.cli import main
from mtg_conformance.diagnosis.shortcuts import ShortcutFinder
from mtg_conformance.judging import judge
from mtg_conformance.playing import play
from mtg_conformance.playing.shortcuts import SHORTCUT
from mtg_conformance.terms import FEATURES
from support import habits
from support.habits import EveryShortcut, FewSteps, NoStack, OnlyDeclares, OrdersItself, PassesWhenIdle
from support.library import library, result_of, sample
from support.stage import case_of
from support.wrong_engines import WRONG_ENGINES

TABLE = """
players:
  alice: {battlefield: [2 Mountain, Hill Giant], hand: [Shock, Lightning Bolt]}
  bob: {battlefield: [Grizzly Bears]}
"""
SHOCK = "{cast: Shock, targets: [bob]}"
BOLT = "{cast: Lightning Bolt, targets: [bob]}"
UPKEEP = """
start: {step: end, active: bob}
players:
  alice: {life: %d, battlefield: [Phyrexian Arena, Ajani's Mantra]}
  bob: {}
script:
  - {advance: upkeep, choices: [{order: [Ajani's Mantra, Phyrexian Arena]}]}
  - {resolve: all, choices: [{may: true}]}
expect: {players: {alice: {life: %d}}}
"""


def verdict(engine, text):
    case = case_of(text)
    assert result_of(case, OracleAdapter()).passed
    return result_of(case, engine()).verdict


def scripted(script, life):
    return f"{TABLE}script: [{script}]\nexpect: {{players: {{bob: {{life: {life}}}}}}}\n"


@pytest.mark.parametrize(
    ("engine", "script", "life", "expected"),
    [
        (NoStack, f"{SHOCK}, {{resolve: top}}", 18, "pass"),
        (NoStack, f"{SHOCK}, {{pass: alice}}, {{pass: bob}}, {BOLT}, {{resolve: all}}", 15, "pass"),
        (NoStack, SHOCK, 20, "unsupported"),
        (NoStack, f"{SHOCK}, {{expect: {{stack: [Shock]}}}}, {{resolve: top}}", 18, "unsupported"),
        (NoStack, f"{SHOCK}, {BOLT}, {{resolve: all}}", 15, "unsupported"),  # though it would end alike
        (FewSteps, "{attack: [Hill Giant]}, {advance: end_combat}", 17, "pass"),
        (FewSteps, f"{{advance: end}}, {SHOCK}, {{resolve: top}}", 18, "unsupported"),
        (FewSteps, "{advance: begin_combat}, {attack: [Hill Giant]}, {advance: main2}", 17, "pass"),
        (habits.FewestSteps, "{attack: [Hill Giant]}, {block: {}}, {advance: end_combat}", 17, "pass"),
        (PassesWhenIdle, f"{SHOCK}, {{pass: alice}}, {{pass: bob}}", 18, "pass"),
        (PassesWhenIdle, f"{SHOCK}, {{pass: alice}}, {{expect: {{priority: bob}}}}", 20, "unsupported"),
        (OnlyDeclares, f"{SHOCK}, {BOLT}, {{expect: {{stack: 2}}}}, {{resolve: all}}", 15, "pass"),
    ],
)
def test_a_case_is_judged_where_the_engine_stops_unless_it_needs_what_is_skipped(
    engine, script, life, expected
):
    assert verdict(engine, scripted(script, life)) == expected


@pytest.mark.parametrize(
    ("engine", "rule", "text"),
    [
        (NoStack, "405.1", scripted(SHOCK, 20)),
        (FewSteps, "513.1", scripted(f"{{advance: end}}, {SHOCK}", 20)),
        (PassesWhenIdle, "117.3d", scripted("{pass: alice}, {expect: {priority: bob}}", 20)),
        (OrdersItself, "603.3b", UPKEEP % (1, 1)),
    ],
)
def test_a_shortcut_fails_the_cases_about_its_own_rule(engine, rule, text):
    assert verdict(engine, f"rules: ['704.5a']\n{text}") == "unsupported"
    case = case_of(f"rules: ['{rule}']\n{text}")
    result = judge(case, transcript := play(case, engine()))
    assert result.verdict == "fail" and rule in result.message
    assert diagnose(case, transcript, result).cause.startswith("shortcut.")
    assert result_of(case, OnlyDeclares()).passed


def test_an_order_that_decides_nothing_need_not_be_asked_for():
    assert verdict(OrdersItself, UPKEEP % (9, 9)) == "pass"
    assert verdict(EveryShortcut, UPKEEP % (9, 9)) == "pass"


def test_a_shortcut_that_is_not_declared_fails():
    assert verdict(habits.UndeclaredShortcuts, scripted(f"{SHOCK}, {{resolve: top}}", 18)) == "fail"


class Undamaged(NoStack):
    def report(self, seen):
        return seen | {"players": [each | {"life": 20} for each in seen["players"]]}


def test_a_wrong_outcome_fails_even_where_something_else_cannot_be_seen():
    assert verdict(Undamaged, scripted(f"{SHOCK}, {{expect: {{stack: 1}}}}, {{resolve: top}}", 18)) == "fail"


class NoStackNoBoard(NoStack):
    declared = {"shortcuts": NoStack.declared["shortcuts"] | FewSteps.declared["shortcuts"]}

    def skips(self, seen):
        return NoStack.skips(self, seen) or FewSteps.skips(self, seen)

    def report(self, seen):
        return {key: value for key, value in super().report(seen).items() if key not in ("stack", "turn")}

    def ask(self, question, ask):
        return ask({key: value for key, value in question.items() if key not in ("board", "source")})


def test_an_engine_without_a_stack_need_not_report_one():
    assert verdict(NoStackNoBoard, scripted(f"{SHOCK}, {{resolve: top}}, {{advance: end}}", 18)) == "pass"


def test_a_failure_is_not_trusted_if_the_oracle_cannot_play_the_case():
    case = case_of(scripted(f"{SHOCK}, {{resolve: top}}, {{resolve: top}}", 18))
    assert result_of(case, NoStack()).verdict == "unsupported"


@pytest.mark.slow
@pytest.mark.parametrize("engine", [OrdersItself, habits.FewestSteps])
def test_a_right_engine_fails_only_for_its_shortcut(engine):
    results = [result_of(case, engine()) for case in sample(25)]
    assert all(each.verdict in ("pass", "unsupported") or each.actual == SHORTCUT for each in results)


@pytest.mark.slow
@pytest.mark.parametrize(("engine", "passing"), [(FewSteps, 0.91), (NoStack, 0.71)])
def test_most_of_the_library_passes(engine, passing):
    playing = engine()
    results = [result_of(case, playing, "2026") for case in library() if "2026" in case.editions]
    verdicts = Counter(each.verdict for each in results)
    assert [
        each.message for each in results if each.verdict in ("fail", "error") and each.actual != SHORTCUT
    ] == []
    assert 0 < verdicts["fail"] < 0.03 * len(results) < passing * len(results) < verdicts["pass"]


# The cases that catch these need priority in a step that FewSteps skips.
OUT_OF_SIGHT = ("end-step-trigger-is-lost", "only-creatures-heal", "no-priority-as-combat-begins")


@pytest.mark.slow
@pytest.mark.parametrize("name", [each for each in WRONG_ENGINES if each not in OUT_OF_SIGHT])
def test_a_wrong_engine_with_shortcuts_still_fails_for_its_fault(name):
    wrong = WRONG_ENGINES[name]()
    cases = [case for case in library() if not set(case.rules).isdisjoint(wrong.rules)]
    results = (result_of(case, FewSteps(wrong), "2026") for case in cases if "2026" in case.editions)
    assert any(each.verdict == "fail" and each.actual != SHORTCUT for each in results)


@pytest.mark.parametrize(
    "engine", [habits.Wrapped, FewSteps, NoStack, PassesWhenIdle, OrdersItself, EveryShortcut]
)
def test_each_shortcut_is_noticed_and_no_other(engine):
    assert ShortcutFinder(engine(), "2026", list(FEATURES)).taken() == engine.declared.get("shortcuts", {})


@pytest.mark.slow
def test_check_adapter_says_what_to_declare(monkeypatch, request):
    monkeypatch.chdir(request.config.rootpath / "tests")
    silent, open_about_it = (
        CliRunner().invoke(main, ["check-adapter", "--engine", f"support.habits:{name}"])
        for name in ("UndeclaredShortcuts", "EveryShortcut")
    )
    assert (silent.exit_code, open_about_it.exit_code) == (1, 0)
    assert f'"shortcuts": {json.dumps(EveryShortcut.declared["shortcuts"], sort_keys=True)}' in silent.output
    assert "1 problem found" in silent.output


@pytest.mark.slow
@pytest.mark.parametrize(
    "command", [["fuzz", "--count", "30"], ["audit", "Shock", "Gravedigger", "Ball Lightning"]]
)
def test_fuzz_and_audit_find_only_shortcuts_that_are_not_declared(command, tmp_path):
    def status(name):
        arguments = ["--engine", f"support.habits:{name}", "--out", str(tmp_path / name)]
        return (
            CliRunner()
            .invoke(main, [*command, *arguments, *["--shrink", "0"] * ("fuzz" in command)])
            .exit_code
        )

    assert (status("NoStack"), status("UndeclaredShortcuts")) == (0, 1)
