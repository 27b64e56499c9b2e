"""Expectations that state a part and leave the rest open, trials, and going to a later turn."""

import pytest

from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_conformance.errors import InvalidInput
from mtg_conformance.explaining import explain
from support.stage import Stage, case_of, outcome, verdict_on

TABLE = """\
players:
  alice:
    counters: {energy: 2, experience: 1}
    poison: 1
    battlefield:
      - {card: Grizzly Bears, as: big, tapped: true, counters: {+1/+1: 2, charge: 1}}
      - Grizzly Bears
      - Alpha Myr
      - 2 Mountain
    hand: [Shock, Forest, Giant Growth]
  bob: {battlefield: [Grizzly Bears, Hill Giant, Mountain], hand: [Lightning Bolt]}
"""


def on_oracle(expect, script=""):
    return verdict_on(f"{TABLE}script: [{script}]\nexpect: {expect}", OracleAdapter())


@pytest.mark.parametrize(
    ("statement", "right", "wrong"),
    [
        ("count: [{name: Grizzly Bears, is: %s}]", 3, 2),
        ("count: [{name: Grizzly Bears, controller: alice, tapped: false, is: %s}]", 1, 2),
        ("count: [{zone: battlefield, owner: bob, is: %s}]", 3, 0),
        ("count: [{zone: library, owner: bob, is: %s}]", 10, 0),
        ("count: [{name: Shock, zone: graveyard, is: %s}]", 0, 1),
        ("count: [{name: Grizzly Bears, at_least: %s}]", 2, 4),
        ("count: [{name: Soldier, is: %s}]", 0, 1),
        ("count: [{pt: 4/4, has_counters: {charge: 1}, is: %s}]", 1, 0),
        ("count: [{current_name: hill giant, token: false, is: %s}]", 1, 0),
        ("objects: {big: {has_counters: %s}}", "{+1/+1: 2, time: 0}", "{+1/+1: 1}"),
        ("objects: {big: {has_counters: %s}}", "{Charge: 1}", "{charge: 0}"),
        ("objects: {big: {is: %s}}", "[creature, Green, Bear]", "[Creature, red]"),
        ("objects: {big: {is_not: %s}}", "[Land, Legendary, Elf, colorless]", "[Land, Bear]"),
        ("objects: {Alpha Myr: {is: %s}}", "[colorless, Artifact]", "[Snow]"),
        ("players: {alice: {counters: %s}}", "{energy: 2, experience: 1}", "{energy: 2}"),
        ("players: {alice: {has_counters: %s}}", "{energy: 2, rad: 0}", "{energy: 1}"),
        ("stack: %s", 0, 1),
        ("turn: %s", 0, 1),
    ],
)
def test_a_part_is_compared_and_the_rest_left_open(statement, right, wrong):
    assert on_oracle(f"{{{statement % right}}}").passed
    assert on_oracle(f"{{{statement % wrong}}}").reason == "mismatch"


def test_a_wrong_count_names_its_selector():
    message = on_oracle("{count: [{name: Hill Giant, zone: exile, is: 2}]}").message
    assert message == "the final expectation: count: expected 2 of {name: Hill Giant, zone: exile}, got 0"


@pytest.mark.parametrize(
    ("count", "verdict"),
    [
        ("{name: Hill Giant, zone: graveyard, is: 1}", "pass"),
        ("{name: Hill Giant, zone: battlefield, is: 0}", "pass"),
        ("{zone: battlefield, controller: bob, is: 2}", "pass"),
        ("{zone: battlefield, controller: alice, is: 5}", "fail"),
        ("{name: Grizzly Bears, zone: battlefield, is: 3}", "fail"),
        ("{name: Hill Giant, zone: battlefield, tapped: true, is: 0}", "fail"),
    ],
)
def test_a_count_accounts_only_for_what_it_would_have_counted(count, verdict):
    script = "{cast: Lightning Bolt, targets: [Hill Giant]}, {resolve: all}"
    assert on_oracle(f"{{count: [{count}]}}", script).verdict == verdict


@pytest.mark.parametrize(
    ("expect", "hidden"),
    [
        ("{count: [{tapped: true, is: 0}]}", "tapped"),
        ("{objects: {Ox: {is_not: [Land]}}}", "types"),
        ("{objects: {Ox: {has_counters: {time: 0}}}}", "counters"),
        ("{players: {bob: {has_counters: {energy: 0}}}}", "counters"),
        ("{stack: 0}", "stack"),
    ],
)
def test_what_is_not_reported_is_not_taken_for_absent(expect, hidden):
    result = verdict_on(
        f"players: {{alice: {{battlefield: [Ox]}}, bob: }}\nexpect: {expect}", Stage(hide=[hidden])
    )
    assert (result.verdict, result.missing) == ("unsupported", hidden)


def test_a_players_counters_are_placed_only_with_the_feature():
    result = verdict_on(TABLE + "expect: {turn: 0}", Stage(description={"features": ["counters"]}))
    assert (result.verdict, result.missing) == ("unsupported", "player-counters")


@pytest.mark.parametrize(
    ("rest", "words"),
    [
        ("expect: {count: [{name: Grizly Bears, is: 0}]}", 'did you mean "Grizzly Bears"'),
        ("expect: {count: [{controller: carol, is: 0}]}", "unknown player"),
        ("expect: {count: []}", "checks nothing"),
        ("expect: {objects: {big: {is_not: [Creture]}}}", 'did you mean "Creature"'),
        ("expect: {objects: {big: {is_not: [flying]}}}", "is a keyword"),
        ("expect: {objects: {big: {is_not: [tapped]}}}", "use the key `tapped`"),
        ("expect: {objects: {big: {has_counters: {}}}}", "is empty"),
        ("expect: {players: {bob: {has_counters: {enrgy: 0}}}}", 'did you mean "energy"'),
        ("expect: {players: {bob: {counters: {poison: 0}}}}", "a key of their own"),
        ("script: [{play: Forest, legal: true, illegal: true}]", "both"),
        ("script: [{play: Forest, legal: false}]", "`illegal: true`"),
    ],
)
def test_a_slip_that_would_check_nothing_is_refused(rest, words):
    with pytest.raises(InvalidInput, match=words):
        case_of(TABLE + rest)


def test_a_trial_leaves_no_trace_not_even_its_passes():
    trials = "{play: Forest, legal: true}, {cast: Lightning Bolt, targets: [alice], legal: true}"
    script = f"{{cast: Shock, targets: [bob]}}, {{resolve: top}}, {trials}"
    expect = "{priority: alice, stack: 0, players: {bob: {life: 18, hand: 1}, alice: {hand: 2}}}"
    assert on_oracle(expect, script).passed
    told = explain(case_of(f"{TABLE}script: [{script}]\nexpect: {expect}"))
    assert sum("That is legal" in line for line in told) == 2
    assert sum("casts" in line for line in told) == 1


def test_a_trial_that_is_refused_fails_at_its_step():
    result = on_oracle("{}", "{play: Forest, legal: true}, {cast: Giant Growth, targets: [big], legal: true}")
    assert (result.reason, result.step) == ("refused-legal", 2)


def test_a_failure_before_a_trial_is_the_one_reported():
    result = on_oracle("{}", "{expect: {stack: 1}}, {cast: Giant Growth, targets: [big], legal: true}")
    assert (result.reason, result.step) == ("mismatch", 1)


@pytest.mark.parametrize(
    ("script", "expect", "result"),
    [
        ("{advance: main1, turn: 2}", "{turn: 2, step: main1, active: alice}", "pass"),
        ("{advance: end, turn: 1}", "{turn: 1, step: end, active: bob}", "pass"),
        ("{advance: main1, turn: 0}", "{turn: 0, step: main1}", "pass"),
        ("{advance: upkeep, turn: 0}", "{turn: 0}", "off-script"),
        ("{advance: cleanup, turn: 1}", "{turn: 1}", "off-script"),
    ],
)
def test_advancing_to_a_step_of_a_given_turn(script, expect, result):
    assert outcome(f"players: {{alice: , bob: }}\nscript: [{script}]\nexpect: {expect}") == result
