"""An adapter that lacks something is unsupported; one that breaks the protocol is an error."""

import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mtg_conformance.errors import CannotStart
from mtg_conformance.protocol import Abort, Refused, Unsupported
from support.stage import Stage, outcome, verdict_on

TABLE = """
players:
  alice: {battlefield: [Ox, {card: Yoke, attached_to: Ox}], hand: [Spark]}
  bob: {hand: [Gust]}
expect: {players: {bob: {life: 20}}}
"""
CAST = TABLE + "script: [{cast: Spark}, {resolve: top}]"


def raising(error):
    def hook(stage):
        raise error

    return hook


def replying(change):
    """A stage whose observations after `place` are changed."""
    stage = Stage()
    act = stage.act
    stage.act = lambda action, ask: change(act(action, ask))
    return stage


def test_an_engine_without_priority_runs_a_case_without_a_script():
    stage = Stage(hide=["priority", "stack", "step", "turn"], description={"features": ["attachments"]})
    assert outcome(TABLE, stage) == "pass"


def test_a_feature_that_is_not_declared_is_never_sent():
    stage = Stage(description={"features": ["attachments", "pass"]})
    assert (verdict_on(CAST, stage).missing, stage.actions) == ("cast", [])


def test_an_implied_pass_needs_its_feature_too():
    stage = Stage(description={"features": ["attachments", "cast"]})
    assert verdict_on(TABLE + "script: [{cast: Gust}]", stage).missing == "pass"


def test_an_edition_that_is_not_declared_is_unsupported():
    assert outcome(TABLE, Stage(description={"editions": ["2000"]})) == "unsupported"


@pytest.mark.parametrize("hook", ["placed", "begin", "resolve"])
def test_any_call_may_say_unsupported(hook):
    result = verdict_on(CAST, Stage(**{hook: raising(Unsupported("no such card", "Ox"))}))
    assert (result.verdict, result.missing) == ("unsupported", "Ox")


@pytest.mark.parametrize("field", ["stack", "priority"])
def test_a_script_that_needs_an_unreported_field_is_unsupported(field):
    assert verdict_on(CAST, Stage(hide=[field])).missing == field


def test_a_crash_is_an_error_and_never_a_refusal():
    result = verdict_on(TABLE + "script: [{cast: Spark, illegal: true}]", Stage(cast=raising(KeyError("x"))))
    assert (result.verdict, result.step) == ("error", 1)
    assert "KeyError" in result.message


@pytest.mark.parametrize("error", [KeyboardInterrupt(), CannotStart("no engine")])
def test_what_ends_the_whole_run_is_not_caught(error):
    with pytest.raises(type(error)):
        verdict_on(TABLE, Stage(begin=raising(error)))


@pytest.mark.parametrize(
    "misplace",
    [
        lambda stage: stage.set("Ox", tapped=True),
        lambda stage: stage.set("Ox", counters={"age": 1}),
        lambda stage: stage.set("Yoke", attached_to=None),
        lambda stage: stage.set("Yoke", controller="p2"),
        lambda stage: stage.set("Spark", zone="exile"),
        lambda stage: stage.objects.pop("c5"),
        lambda stage: stage.token("Bird"),
        lambda stage: stage.players["p2"].update(life=19),
        lambda stage: stage.players.pop("p2"),
        lambda stage: stage.push("ability", "c1"),
        lambda stage: setattr(stage, "step", "upkeep"),
        lambda stage: setattr(stage, "active", "p2"),
    ],
)
def test_a_misplaced_board_is_the_adapters_error(misplace):
    result = verdict_on(TABLE, Stage(placed=misplace))
    assert result.verdict == "error"
    assert "not placed as the position has it" in result.message


def test_an_enchanted_permanent_may_be_placed_under_another_controller():
    assert outcome(TABLE, Stage(placed=lambda stage: stage.set("Ox", controller="p2"))) == "pass"


@pytest.mark.parametrize(
    "change",
    [
        lambda seen: None,
        lambda seen: Refused(),
        lambda seen: seen | {"objects": None},
        lambda seen: seen | {"objects": seen["objects"] * 2},
        lambda seen: seen | {"objects": [{"id": "c1", "zone": "Battlefield"}]},
        lambda seen: seen | {"players": [{"id": "p1", "life": "20"}]},
        lambda seen: seen | {"priority": "alice"},
        lambda seen: seen | {"priority": None if seen["stack"] else seen["priority"]},
        lambda seen: seen | {"step": "precombat"},
        lambda seen: seen | {"result": {"winner": 0}},
        lambda seen: seen | {"stack": [{"id": "s1", "kind": "trigger"}]},
    ],
)
def test_a_malformed_observation_is_an_error(change):
    assert outcome(CAST, replying(change)) == "error"


def test_unknown_fields_are_ignored():
    assert outcome(CAST, replying(lambda seen: seen | {"weather": "fair"})) == "pass"


def test_an_adapter_that_reuses_its_observation_does_not_rewrite_the_past():
    players = [{"id": "p1", "life": 20}, {"id": "p2", "life": 22}]

    def drain(seen):
        players[1]["life"] -= 1
        return seen | {"players": players}

    case = TABLE + "script: [{expect: {players: {bob: {life: 21}}}}, {pass: alice}]"
    assert outcome(case, replying(drain)) == "pass"


@pytest.mark.parametrize(
    "question",
    [
        None,
        {"kind": "may"},
        {"kind": "vote", "by": "p1"},
        {"kind": "may", "by": "alice"},
        {"kind": "may", "by": "p1", "refused": True},
        {"kind": "may", "by": "p1", "default": [1]},
        {"kind": "pick", "by": "p1", "options": [1]},
        {"kind": "pick", "by": "p1", "board": {"objects": 3}},
    ],
)
def test_a_malformed_question_is_an_error(question):
    assert outcome(TABLE, Stage(begin=lambda stage: stage.asking(question))) == "error"


def test_swallowing_an_abort_does_not_hide_the_failure():
    def swallow(stage):
        with contextlib.suppress(Abort):
            stage.ask("may")

    assert outcome(TABLE, Stage(begin=swallow)) == "unscripted"


def test_asking_for_ever_is_an_error():
    def pester(stage):
        while True:
            stage.ask("may", default=False)

    assert "questions in one step" in verdict_on(TABLE, Stage(begin=pester)).message


def test_never_reaching_the_next_step_fails():
    stage = Stage()
    stage.next_step = lambda: None
    assert outcome(TABLE + "script: [{advance: main1}]", stage) == "off-script"


def test_a_stack_that_never_empties_fails():
    stage = Stage(resolve=lambda stage: stage.push("ability", "c1"))
    stage.observe = lambda whole=stage.observe: (
        whole()
        if not stage.stack
        else {
            "priority": stage.priority,
            "stack": stage.stack,
            "players": list(stage.players.values()),
            "objects": [],
        }
    )
    assert "rounds of passes" in verdict_on(TABLE + "script: [{activate: Ox}, {resolve: all}]", stage).message


WORDS = st.sampled_from(
    ["p1", "p2", "c1", "c3", "s1", "zz", "stack", "spell", "ability", "copy", "main1", "draw"]
)
KEYS = st.sampled_from(
    ["id", "zone", "kind", "source", "name", "controller", "owner", "targets", "winner", "lost"]
)
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 3) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=8,
)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(["players", "objects", "stack", "result", "priority", "step", "sba_rounds"]), JUNK)
def test_no_observation_breaks_the_runner_itself(field, junk):
    checkpoint = "{expect: {stack: [Spark], sba_rounds: [], players: {alice: {battlefield: [Ox, Yoke]}}}}"
    case = TABLE + f"script: [{{cast: Spark, targets: [Ox]}}, {checkpoint}, {{advance: end}}]"
    assert "raised" not in verdict_on(case, replying(lambda seen: seen | {field: junk})).message
