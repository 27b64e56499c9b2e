"""Each thing that an expectation can state, and the standing checks."""

import pickle

import pytest

from mtg_conformance.judging.matching import can_pair
from support.stage import Stage, outcome, verdict_on

TABLE = """\
players:
  alice:
    mana: GR
    battlefield:
      - {card: Ox, as: big, tapped: true, damage: 1, counters: {+1/+1: 2}}
      - {card: Yoke, attached_to: Ox}
      - 2 Hen
      - token: {name: Bird, types: [Creature], pt: 1/1}
    hand: [Spark, Gust]
  bob: {battlefield: [{card: Elk, owner: alice}], graveyard: [Owl]}
"""
OX = {"power": 4, "toughness": -1, "keywords": ["flying"], "colors": ["red", "green"], "supertypes": []}
OX |= {
    "types": ["Creature"],
    "subtypes": ["Ox", "Beast"],
    "protector": "p2",
    "face_up": True,
    "phased_out": False,
}
CAST = "{cast: Spark}, {resolve: top}"


def judged(expect, script="", **stage):
    stage = Stage(**({"begin": lambda stage: stage.set("Ox", **OX)} | stage))
    return verdict_on(f"{TABLE}script: [{script}]\nexpect: {expect}", stage)


def kill(name):
    return lambda stage: stage.set(name, zone="graveyard")


def hurt(stage):
    stage.players["p2"]["life"] -= 2


STATEMENTS = [
    ("objects: {Ox: {zone: %s}}", "battlefield", "gone", "objects"),
    ("objects: {Elk: {controller: %s}}", "bob", "alice", "controller"),
    ("objects: {big: {pt: %s}}", "4/-1", "4/1", "power"),
    ("objects: {Ox: {damage: %s}}", "1", "0", "damage"),
    ("objects: {Ox: {counters: %s}}", "{+1/+1: 2, age: 0}", "{}", "counters"),
    ("objects: {Hen: {counters: %s}}", "{}", "{age: 1}", "counters"),
    ("objects: {Ox: {tapped: %s}}", "yes", "no", "tapped"),
    ("objects: {Yoke: {attached_to: %s}}", "big", "null", "attached_to"),
    ("objects: {Ox: {attached_to: %s}}", "null", "bob", "attached_to"),
    ("objects: {Ox: {attacking: %s}}", "false", "true", "attacking"),
    ("objects: {Ox: {blocking: %s}}", "false", "true", "blocking"),
    ("objects: {Ox: {supertypes: %s}}", "[]", "[Legendary]", "supertypes"),
    ("objects: {Ox: {types: %s}}", "[Creature]", "[Artifact, Creature]", "types"),
    ("objects: {Ox: {subtypes: %s}}", "[beast, Ox]", "[Ox]", "subtypes"),
    ("objects: {Ox: {colors: %s}}", "[green, red]", "[]", "colors"),
    ("objects: {Ox: {has: %s}}", "[flying]", "[flying, haste]", "keywords"),
    ("objects: {Ox: {lacks: %s}}", "[haste]", "[haste, flying]", "keywords"),
    ("objects: {Ox: {protector: %s}}", "bob", "null", "protector"),
    ("objects: {Ox: {face_up: %s}}", "true", "false", "face_up"),
    ("objects: {Ox: {phased_out: %s}}", "false", "true", "phased_out"),
    ("players: {bob: {life: %s}}", "20", "19", "life"),
    ("players: {bob: {poison: %s}}", "0", "1", "poison"),
    ("players: {alice: {mana: %s}}", '"{R}{G}"', '""', "mana"),
    ("players: {bob: {lost: %s}}", "false", "true", "lost"),
    ("players: {bob: {library: %s}}", "10", "9", "objects"),
    ("players: {bob: {battlefield: %s}}", "[Elk]", "[]", "controller"),
    (
        "players: {alice: {battlefield: %s}}",
        "[2 Hen, Bird, Yoke, big]",
        "[Hen, Bird, Yoke, big, Ox]",
        "controller",
    ),
    ("players: {alice: {hand: %s}}", "[Gust, Spark]", "[Spark, Spark]", "objects"),
    ("stack: %s", "[]", "[Spark]", "stack"),
    ("step: %s", "main1", "main2", "step"),
    ("active: %s", "alice", "bob", "active"),
    ("priority: %s", "alice", "bob", "priority"),
    ("result: %s", "ongoing", "{winner: bob}", "result"),
]


@pytest.mark.parametrize(("form", "right", "wrong", "field"), STATEMENTS)
def test_what_is_stated_must_be_observed(form, right, wrong, field):
    assert judged(f"{{{form % right}}}").verdict == "pass"
    assert judged(f"{{{form % wrong}}}").reason == "mismatch"


@pytest.mark.parametrize(
    ("form", "right", "field"),
    [(form, right, field) for form, right, _, field in STATEMENTS if field != "objects"],
)
def test_a_field_that_is_not_reported_is_unsupported(form, right, field):
    result = judged(f"{{{form % right}}}", hide=[field])
    assert (result.verdict, result.missing) == ("unsupported", field)


def test_a_keyword_that_the_engine_cannot_report_is_unsupported():
    result = judged("{objects: {Ox: {lacks: [haste]}}}", description={"keywords": ["flying"]})
    assert (result.verdict, result.missing) == ("unsupported", "haste")


def test_a_mismatch_counts_even_beside_what_is_unsupported():
    assert judged("{objects: {Ox: {tapped: true, damage: 5}}}", hide=["tapped"]).reason == "mismatch"


def test_a_failure_says_where_and_what():
    result = judged("\n  objects:\n    Ox:\n      tapped: true\n      damage: 3", CAST)
    assert (result.step, result.line, result.path) == (3, 16, "objects.Ox.damage")
    assert (result.expected, result.actual) == (3, 1)
    assert pickle.loads(pickle.dumps(result)) == result


def test_a_checkpoint_that_fails_comes_before_a_later_failure():
    assert judged("{step: end}", "{expect: {priority: bob}}, {resolve: top}").path == "priority"


def test_under_objects_a_name_means_every_match():
    assert judged("{objects: {Hen: {zone: graveyard}}}", begin=kill("Hen")).actual == "battlefield"


def test_what_is_left_out_is_gone_and_has_nothing_else():
    def vanish(stage):
        del stage.objects["c5"]

    assert judged("{objects: {Bird: {zone: gone}}}", begin=vanish).passed
    assert judged("{objects: {Bird: {zone: gone, tapped: false}}}", begin=vanish).reason == "mismatch"


def test_other_zones_go_by_owner():
    assert judged("{players: {alice: {graveyard: [Elk]}, bob: {graveyard: [Owl]}}}", begin=kill("Elk")).passed


def test_the_stack_is_compared_top_first_with_each_kind_of_entry():
    def fill(stage):
        for kind, source in (("draw", None), ("combat_damage", None), ("copy", "c6"), ("ability", "c1")):
            stage.push(kind, source)

    entries = "[Spark, {ability: big}, {%s: Spark}, combat damage, draw]"
    assert judged(f"{{stack: {entries % 'copy'}}}", "{cast: Spark}", begin=fill).passed
    actual = judged(f"{{stack: {entries % 'ability'}}}", "{cast: Spark}", begin=fill).actual
    assert actual == ["Spark", {"ability": "big"}, {"copy": "Spark"}, "combat damage", "draw"]


def test_a_copy_is_not_meant_by_its_cards_name():
    def copy(stage):
        stage.token("Spark", zone="stack", token=False)

    assert judged("{objects: {Spark: {zone: hand}}}", begin=copy).passed


@pytest.mark.parametrize(
    ("stated", "verdict"),
    [
        ("players: {bob: {life: 20, poison: 0, lost: true}, alice: {lost: false}}", "pass"),
        ("players: {bob: {life: 19}}", "fail"),
        ("players: {alice: {poison: 9}}", "fail"),
        ("players: {alice: {lost: true}}", "fail"),
        ("players: {bob: {lost: false, hand: 7}}", "fail"),
        ("players: {bob: {hand: 7}}", "unsupported"),
        ("objects: {Ox: {zone: exile}}", "unsupported"),
        ("step: end", "unsupported"),
    ],
)
def test_what_cannot_be_compared_after_the_end_is_never_passed(stated, verdict):
    assert judged(f"{{result: {{winner: alice}}, {stated}}}", "{concede: bob}").verdict == verdict


def two_rounds(stage):
    stage.rounds += [
        [{"action": "lethal-damage", "id": "c3"}, {"action": "poison", "id": "p2"}],
        [{"action": "token-ceases", "id": "t9", "name": "Bird"}],
    ]


@pytest.mark.parametrize(
    ("rounds", "script", "holds"),
    [
        ("[{poison: [bob], lethal-damage: [Hen]}, {token-ceases: [Bird]}]", CAST, True),
        (
            "[{poison: [bob], lethal-damage: [Hen]}, {token-ceases: [Bird]}]",
            CAST + ", {label: {a: Ox}}",
            True,
        ),
        ("[{token-ceases: [Bird]}, {poison: [bob], lethal-damage: [Hen]}]", CAST, False),
        ("[{poison: [bob], lethal-damage: [Hen], token-ceases: [Bird]}]", CAST, False),
        ("[{poison: [bob], deathtouch: [Hen]}, {token-ceases: [Bird]}]", CAST, False),
        ("[]", CAST, False),
        ("[]", CAST + ", {pass: alice}", True),
    ],
)
def test_rounds_are_those_since_the_previous_step_began(rounds, script, holds):
    assert judged(f"{{step: main1, sba_rounds: {rounds}}}", script, resolve=two_rounds).passed == holds


def test_rounds_alone_are_skipped_for_an_engine_that_reports_none():
    assert judged("{step: main1, sba_rounds: [{poison: [bob]}]}", hide=["sba_rounds"]).passed


def test_the_game_must_be_ongoing_unless_the_case_says_otherwise():
    assert judged("{players: {bob: {life: 20}}}", "{concede: bob}").path == "result"


def test_life_must_be_as_last_stated():
    assert judged("{step: main1}", CAST, resolve=hurt).path == "players.bob.life"
    assert judged("{step: main1}", CAST + ", {expect: {players: {bob: {life: 18}}}}", resolve=hurt).passed


def test_poison_must_be_as_last_stated():
    assert judged("{step: main1}", begin=lambda stage: stage.players["p1"].update(poison=1)).actual == 1


@pytest.mark.parametrize(
    ("expect", "accounted"),
    [
        ("{objects: {Elk: {zone: graveyard}}}", True),
        ("{players: {alice: {graveyard: 2}}}", True),
        ("{players: {bob: {battlefield: []}}}", True),
        ("{others: any, step: main1}", True),
        ("{step: main1}", False),
        ("{objects: {Elk: {damage: 0}}}", False),
        ("{players: {alice: {exile: 0, battlefield: 5}, bob: {graveyard: 1}}}", False),
    ],
)
def test_a_permanent_that_left_must_be_accounted_for_there_or_earlier(expect, accounted):
    assert judged(expect, CAST, resolve=kill("Elk")).passed == accounted
    assert judged("{step: main1}", f"{CAST}, {{expect: {expect}}}", resolve=kill("Elk")).passed == accounted


def test_a_statement_made_before_a_permanent_left_does_not_account_for_it():
    script = "{expect: {objects: {Elk: {zone: battlefield}}, players: {bob: {battlefield: 1}}}}, " + CAST
    assert judged("{step: main1}", script, resolve=kill("Elk")).path == "objects.Elk.zone"


def test_others_any_turns_the_standing_checks_off_from_there_on():
    assert judged("{step: main1}", "{expect: {others: any}}, " + CAST, resolve=hurt).passed


def test_a_game_that_ends_does_not_pass_a_case_with_nothing_compared():
    assert judged("{others: any, step: end}", "{concede: bob}").reason == "mismatch"


def test_standing_checks_skip_what_is_not_reported():
    assert judged("{step: main1}", CAST, resolve=hurt, hide=["life", "poison", "result"]).passed


def test_a_name_needs_tokens_to_be_reported_with_theirs():
    stage = Stage(begin=lambda stage: stage.token("Wasp"), hide=["name"])
    assert outcome(TABLE + "expect: {objects: {Wasp: {zone: gone}}}", stage) == "unsupported"


@pytest.mark.parametrize(
    ("candidates", "possible"),
    [
        (["ab", "ac", "ab"], True),
        (["ab", "bc", "cd", "ab"], True),
        (["ab", "ab", "ba"], False),
        ([""], False),
    ],
)
def test_references_are_paired_with_distinct_objects_whenever_that_is_possible(candidates, possible):
    assert can_pair(candidates) == possible


def test_with_the_checks_off_a_player_who_must_not_have_lost_still_fails_a_finished_game():
    text = "players: {alice: {}, bob: {}}\nexpect: {others: any, players: {alice: {lost: false}}}"
    assert outcome(text, Stage(begin=lambda stage: setattr(stage, "result", {"winner": "p2"}))) == "mismatch"
