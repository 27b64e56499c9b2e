"""What a name, a label or a selector stands for while a case is played."""

import pytest

from support.stage import Stage, outcome, verdict_on

TABLE = """
players:
  alice:
    battlefield: [Ox, 2 Hen, {card: Elk, as: old}, Elk, Cat]
    hand: [Spark, Gust, Ox]
  bob: {battlefield: [Cat], graveyard: [Owl]}
expect: {others: any, result: ongoing}
"""


def make_birds(stage):
    if stage.made == 1:
        stage.token("Bird")
        stage.token("Bird")
        stage.token("Bird", "p2")


def targeted(targets, before="", resolve=make_birds):
    stage = Stage(resolve=resolve)
    steps = f"script: [{{cast: Spark}}, {{resolve: top}}, {before} {{cast: Gust, targets: {targets}}}]"
    result = verdict_on(TABLE + steps, stage)
    return stage.actions[-1]["targets"] if result.passed else result.message


@pytest.mark.parametrize(
    ("targets", "ids"),
    [
        ("[Ox]", ["c1"]),
        ("[Owl]", ["c21"]),
        ("[ hen ]", ["c2"]),
        ("[Hen, HEN]", ["c2", "c3"]),
        ("[Ox, Ox]", ["c1", "c1"]),
        ("[Elk]", ["c5"]),
        ("[Elk, old]", ["c5", "c4"]),
        ("[{name: Cat, controller: bob}]", ["c20"]),
        ("[{name: Ox, zone: hand}]", ["c9"]),
        ("[{name: Bird, controller: bob}]", ["t4"]),
        ("[{name: Bird, nth: 2}]", ["t3"]),
        ("[{name: Bird, controller: alice}, {name: Bird, controller: alice}]", ["t2", "t3"]),
    ],
)
def test_a_reference_finds_its_object(targets, ids):
    assert targeted(targets) == ids


def test_a_label_step_names_what_was_made_in_play():
    label = "{label: {a: {name: Bird, controller: alice}, b: {name: Bird, controller: alice}}},"
    assert targeted("[b, a]", label) == ["t3", "t2"]


def test_a_name_that_fits_different_objects_is_ambiguous():
    assert "Cat is ambiguous: it fits 2 objects that differ in owner, controller" in targeted("[Cat]")


def test_an_attachment_tells_two_objects_apart():
    assert "ambiguous" in targeted("[Hen]", resolve=lambda stage: stage.set("Cat", attached_to="c2"))


def test_a_selector_that_fits_nothing_fails_the_case():
    assert "fits nothing" in targeted("[{name: Bird, nth: 4}]")


def test_a_card_keeps_its_name_while_it_copies_another():
    assert targeted("[Ox]", resolve=lambda stage: stage.objects["c1"].update(name="Owl")) == ["c1"]


def test_a_card_to_cast_is_looked_for_in_hands_first():
    stage = Stage()
    assert outcome(TABLE + "script: [{cast: Ox}, {activate: Ox}]", stage) == "pass"
    assert [action["object"] for action in stage.actions[1:]] == ["c9", "c1"]


def test_a_default_library_has_no_name_until_a_card_leaves_it():
    case = "players: {alice: {}, bob: {}}\nexpect: {objects: {Plains: {zone: %s}}}"
    assert outcome(case % "library") == "mismatch"
    assert outcome(case % "hand", Stage(begin=lambda stage: stage.set("Plains", zone="hand"))) == "pass"
