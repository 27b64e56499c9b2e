"""Attacks and blocks."""

import pytest

from support.stage import Stage, outcome

TABLE = """
players:
  alice: {battlefield: [Ox, 2 Hen, Wall]}
  bob: {battlefield: [Elk, Hen, Sage]}
"""
THREE = TABLE + "  carol: {battlefield: [Owl]}\n"
OX, HEN, OTHER_HEN, WALL, ELK, BOBS_HEN, SAGE, OWL = "c1", "c2", "c3", "c4", "c15", "c16", "c17", "c28"


def script(steps, expect="{result: ongoing}", table=TABLE):
    return f"{table}script: [{steps}]\nexpect: {expect}"


def combat(may_attack=lambda pairs: True, may_block=lambda pairs: True, defenders=("p2",)):
    def attackers(stage):
        for attacker, _ in stage.ask("attack", stage.active, may_attack):
            stage.objects[attacker]["attacking"] = True

    def blockers(stage):
        for player in defenders:
            stage.ask("block", player, may_block)

    return Stage(declare_attackers=attackers, declare_blockers=blockers)


@pytest.mark.parametrize(
    ("attack", "pairs"),
    [
        ("[Ox]", [[OX, "p2"]]),
        ("[Hen, Hen]", [[HEN, "p2"], [OTHER_HEN, "p2"]]),
        ("[2 Hen]", [[HEN, "p2"], [OTHER_HEN, "p2"]]),
        ("{Ox: Sage}", [[OX, SAGE]]),
        ("[Hen, {Ox: carol}]", [[HEN, "p2"], [OX, "p3"]]),
        ("[{name: Hen, nth: 2}]", [[OTHER_HEN, "p2"]]),
        ("[]", []),
    ],
)
def test_attackers_attack_the_next_player_or_the_defender_named(attack, pairs):
    stage = combat()
    assert outcome(script(f"{{attack: {attack}}}", "{step: declare_attackers}", THREE), stage) == "pass"
    assert stage.answers == [pairs]


def test_blocks_are_sent_in_the_order_written():
    stage = combat()
    assert outcome(script("{attack: [Ox, Hen]}, {block: {Hen: Ox, Elk: [Hen, Ox]}}"), stage) == "pass"
    assert stage.answers[1] == [[BOBS_HEN, OX], [ELK, HEN], [ELK, OX]]


def test_each_defender_declares_their_own_blocks_and_refusals():
    stage = combat(may_block=lambda pairs: pairs != [[OWL, OX]], defenders=("p2", "p3"))
    steps = "{attack: {Ox: bob, Hen: carol}}, {block: {Elk: Ox, Owl: Hen}, refuse: [{Elk: Ox, Owl: Ox}]}"
    assert outcome(script(steps, table=THREE), stage) == "pass"
    assert stage.answers[1:] == [[[ELK, OX]], [[OWL, OX]], [[OWL, HEN]]]


def test_unless_scripted_nobody_attacks_or_blocks():
    stage = combat()
    assert outcome(script("{advance: main2}"), stage) == "pass"
    assert stage.answers == [[], []]


def test_staying_home_where_that_is_illegal_fails():
    assert outcome(script("{advance: main2}"), combat(may_attack=bool)) == "unscripted"


def test_refusals_are_tried_first():
    stage = combat(may_attack=lambda pairs: pairs == [[OX, "p2"]])
    assert outcome(script("{attack: [Ox], refuse: [[Wall], []]}"), stage) == "pass"
    assert stage.answers == [[[WALL, "p2"]], [], [[OX, "p2"]]]


def test_an_accepted_refusal_fails():
    assert outcome(script("{attack: [Ox], refuse: [[Wall]]}"), combat()) == "accepted-illegal"


def test_an_engine_that_refuses_everything_fails():
    assert outcome(script("{attack: [Ox], refuse: [[Wall]]}"), combat(lambda pairs: False)) == "refused-legal"


@pytest.mark.parametrize(
    "skip", [(), ("declare_attackers", "declare_blockers", "first_strike_damage", "combat_damage")]
)
def test_an_engine_that_never_asks_has_refused_if_it_declared_the_same(skip):
    steps = "{attack: [], refuse: [[Wall]]}, {block: {}, refuse: [{Elk: Ox}]}"
    step = "end_combat" if skip else "declare_blockers"
    assert outcome(script(steps, f"{{step: {step}, active: alice}}"), Stage(skip=skip)) == "pass"


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        ("{attack: [Ox], refuse: [[]]}", "pass"),
        ("{attack: [Wall], refuse: [[Ox]]}", "accepted-illegal"),
        ("{attack: []}", "unasked"),
        ("{advance: main2}", "unscripted"),
    ],
)
def test_an_attack_made_without_asking_is_held_against_the_script(step, expected):
    stage = Stage(declare_attackers=lambda stage: stage.set("Ox", attacking=True))
    assert outcome(script(step), stage) == expected


def test_no_chance_to_attack_refuses_a_legal_attack():
    assert outcome(script("{attack: [Ox]}")) == "refused-legal"


def test_an_attack_that_is_neither_asked_for_nor_reported_is_unsupported():
    assert outcome(script("{attack: [Ox]}"), Stage(hide=["attacking"])) == "unsupported"
