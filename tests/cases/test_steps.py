"""Each verb of the script, and the passes that it implies."""

import pytest

from mtg_conformance.playing import play
from mtg_conformance.protocol import Refused
from support.stage import Stage, case_of, outcome, verdict_on

TABLE = """
players:
  alice: {battlefield: [Ox, 2 Field], hand: [Spark, Dawn // Dusk, Meadow]}
  bob: {battlefield: [Elk], hand: [Gust]}
"""
THREE = TABLE + "  carol: {hand: [Rain]}\n"


def script(steps, expect="{result: ongoing}", table=TABLE):
    return f"{table}script: [{steps}]\nexpect: {expect}"


def sent(steps, table=TABLE):
    stage = Stage()
    assert outcome(script(steps, table=table), stage) == "pass"
    return stage.actions[1:]


def test_a_cast_carries_all_that_the_step_says():
    step = "{cast: Spark, targets: [Elk, bob], x: 2, modes: [2], costs: [Kicker], pay: [2 Field], "
    step += "divide: [1, 3]}"
    assert sent(step) == [
        {"kind": "cast", "player": "p1", "object": "c4", "targets": ["c17", "p2"], "x": 2, "modes": [2]}
        | {"costs": ["kicker"], "pay": ["c2", "c3"], "divide": {"c17": 1, "p2": 3}}
    ]


def test_targets_grouped_by_slot_are_sent_both_ways():
    (action,) = sent("{cast: Spark, targets: [[Ox, Elk], [], bob]}")
    assert (action["targets"], action["slots"]) == (["c1", "c17", "p2"], [["c1", "c17"], [], ["p2"]])


def test_a_division_alone_names_the_targets():
    (action,) = sent("{cast: Spark, divide: {Elk: 2, bob: 1}}")
    assert (action["targets"], action["divide"]) == (["c17", "p2"], {"c17": 2, "p2": 1})


@pytest.mark.parametrize("step", ["{cast: dusk}", "{cast: Dawn // Dusk, half: Dusk}"])
def test_a_half_is_cast_by_its_name(step):
    assert sent(step)[0]["half"] == "Dusk"


def test_the_first_ability_is_the_default():
    assert sent("{activate: Ox}")[0]["ability"] == 1


def test_a_card_on_the_stack_is_targeted_as_a_spell():
    assert sent("{cast: Spark}, {cast: Gust, targets: [Spark]}")[-1]["targets"] == ["s1"]


def test_an_ability_is_targeted_by_its_source():
    assert sent("{activate: Ox}, {cast: Gust, targets: [{ability: Ox}]}")[-1]["targets"] == ["s1"]


def test_those_before_the_actor_pass_first():
    actions = sent("{cast: Rain}", THREE)
    assert [(each["kind"], each["player"]) for each in actions] == [
        ("pass", "p1"),
        ("pass", "p2"),
        ("cast", "p3"),
    ]


def test_nobody_passes_so_that_something_resolves():
    stage = Stage()
    assert outcome(script("{cast: Spark}, {pass: alice}, {cast: Dawn}"), stage) == "off-script"
    assert stage.stack


def test_an_action_makes_room_for_passes_again():
    assert outcome(script("{pass: alice}, {cast: Gust}, {cast: Spark}", "{stack: [Spark, Gust]}")) == "pass"


def test_an_engine_that_moves_on_at_an_implied_pass_fails():
    hasty = Stage(**{"pass": lambda stage: setattr(stage, "passes", 1)})
    assert outcome(script("{cast: Spark}, {cast: Gust}"), hasty) == "off-script"


def test_without_priority_nobody_passes():
    stage = Stage()
    assert outcome(script("{cast: Gust, without_priority: true, illegal: true}"), stage) == "pass"
    assert [action["kind"] for action in stage.actions] == ["begin", "cast"]


def test_by_names_the_actor():
    assert sent("{activate: Ox, by: bob}")[-1]["player"] == "p2"


def test_a_pass_needs_priority():
    assert outcome(script("{pass: bob}")) == "off-script"


def test_resolving_the_top_leaves_the_rest():
    assert outcome(script("{cast: Spark}, {cast: Gust}, {resolve: top}", "{stack: [Spark]}")) == "pass"


def test_resolving_all_includes_what_triggers_meanwhile():
    stage = Stage(resolve=lambda stage: stage.made == 1 and stage.push("ability", "c1"))
    assert outcome(script("{cast: Spark}, {resolve: all}", "{stack: [], step: main1}"), stage) == "pass"
    assert stage.made == 2


def test_an_empty_stack_has_no_top_but_is_all_resolved():
    assert outcome(script("{resolve: top}")) == "off-script"
    assert sent("{resolve: all}") == []


@pytest.mark.parametrize("hide", [(), ("turn",)])
@pytest.mark.parametrize(("step", "active"), [("end", "alice"), ("upkeep", "bob"), ("main1", "bob")])
def test_advancing_goes_to_the_next_such_step(step, active, hide):
    expect = f"{{step: {step}, active: {active}, priority: {active}}}"
    assert outcome(script(f"{{advance: {step}}}", expect), Stage(hide=hide)) == "pass"


@pytest.mark.parametrize("step", ["first_strike_damage", "cleanup"])
def test_a_step_that_goes_by_without_priority_fails(step):
    result = verdict_on(script(f"{{advance: {step}}}"))
    assert (result.reason, result.expected, result.step) == ("off-script", step, 1)


def test_a_second_cleanup_step_is_the_next_one():
    stage = Stage(skip=())
    stage.next_step = lambda: setattr(stage, "step", "cleanup")
    assert (
        outcome(script("{advance: cleanup}, {advance: cleanup}", table=TABLE + "start: {step: end}\n"), stage)
        == "pass"
    )


def test_a_step_ends_with_the_game():
    stage = Stage(resolve=lambda stage: setattr(stage, "result", "draw"))
    assert outcome(script("{cast: Spark}, {advance: end}", "{result: draw}"), stage) == "pass"


def test_no_step_follows_the_end_of_the_game():
    assert outcome(script("{concede: bob}, {cast: Spark}", "{result: {winner: alice}}")) == "off-script"


def test_a_player_who_has_left_is_not_waited_for():
    assert outcome(script("{concede: bob}, {pass: alice}, {cast: Spark}", table=THREE)) == "off-script"


def test_an_illegal_action_must_be_refused():
    case = script("{play: Meadow, illegal: true}")
    assert outcome(case, Stage(play=lambda stage: Refused())) == "pass"
    assert outcome(case) == "accepted-illegal"


def test_a_legal_action_must_be_accepted():
    result = verdict_on(script("{cast: Spark}"), Stage(cast=lambda stage: Refused("no mana")))
    assert result.reason == "refused-legal"
    assert "no mana" in result.message


def test_a_refusal_alone_makes_a_case():
    assert (
        outcome(TABLE + "script: [{cast: Spark, illegal: true}]", Stage(cast=lambda stage: Refused()))
        == "pass"
    )


def test_a_transcript_keeps_each_exchange_by_step_without_any_expectation():
    stage = Stage(resolve=lambda stage: stage.ask("may"))
    case = case_of(TABLE + "script: [{cast: Spark}, {resolve: top, choices: [{may: yes}]}]", False)
    transcript = play(case, stage, "2003")
    kinds = [[exchange.action["kind"] for exchange in step.exchanges] for step in transcript.steps]
    assert kinds == [["begin"], ["cast"], ["pass", "pass"]]
    assert transcript.steps[2].exchanges[1].asked[0].answer is True
    assert (transcript.stop, stage.position["edition"]) == (None, "2003")
