"""What the rules leave to an engine costs it nothing, and hides no fault."""

import shlex
import sys

import pytest

from mtg_conformance import Refused, judge, play
from mtg_conformance.wire import WireAdapter
from support import habits
from support.library import library, not_passing, result_of
from support.stage import Stage, case_of, outcome

TWO_SPELLS = """
players:
  alice: {battlefield: [Forest, Mountain, Plains], hand: [Grizzly Bears, Shock]}
  bob: {}
script: [{cast: Shock, targets: [bob]}, {resolve: top}, {cast: Grizzly Bears}, {resolve: top}]
expect: {players: {bob: {life: 18}}}
"""
TWO_DEATHS = """
players:
  alice: {battlefield: [{card: Grizzly Bears, damage: 2}, {card: Hill Giant, damage: 3}]}
  bob: {}
expect: {players: {alice: {graveyard: 2}}}
"""
DISCARD = """
players:
  alice: {battlefield: [3 Swamp], hand: [Mind Rot]}
  bob: {hand: [%s]}
script: [{cast: Mind Rot, targets: [bob]}, {resolve: top, choices: [%s]}]
expect: {players: {bob: {graveyard: [Forest, Shock]}}}
"""
CHOSEN_DISCARD = DISCARD % ("Forest, Shock, Plains", "{pick: [Forest, Shock]}")
SEARCH = """
players:
  alice: {battlefield: [2 Forest], hand: [Rampant Growth], library: [Plains, Island]}
  bob: {}
script: [{cast: Rampant Growth}, {resolve: top, choices: [{pick: [%s]}]}]
expect: {players: {alice: {library: %d}}}
"""
CLONE = """
players: {alice: {battlefield: [4 Island, %s], hand: [Clone]}, bob: {}}
script: [{cast: Clone}, {resolve: all, choices: [%s]}]
expect: {objects: {Clone: {%s}}}
"""
FIRST_STRIKE = """
players: {alice: {battlefield: [White Knight, Grizzly Bears]}, bob: {}}
script: [{attack: [White Knight, Grizzly Bears]}, {advance: %s}]
expect: {players: {bob: {life: %d}}}
"""
ONE_HAND = "players: {alice: {hand: [Forest, Plains, Island]}, bob: {}}\nexpect: {result: ongoing}\n"


@pytest.mark.parametrize(
    ("engine", "text"),
    [
        (habits.AsksWhichLands, TWO_SPELLS),
        (habits.AsksGraveyardOrder, TWO_DEATHS),
        (habits.PicksOneByOne, CHOSEN_DISCARD),
        (habits.PicksOneByOne, DISCARD % ("Forest, Shock", "")),
        (habits.AsksMayBeforePicking, SEARCH % ("Plains", 1)),
        (habits.AsksMayBeforePicking, SEARCH % ("", 2)),
        (habits.PicksInPlaceOfMay, CLONE % ("Hill Giant", "{may: true}", "pt: 3/3")),
        (habits.PicksInPlaceOfMay, CLONE % ("Hill Giant", "{may: false}", "zone: graveyard")),
        (
            habits.PicksInPlaceOfMay,
            CLONE % ("Hill Giant, Craw Wurm", "{may: true}, {pick: [Craw Wurm]}", "pt: 6/4"),
        ),
        (habits.OneNameForDamageSteps, FIRST_STRIKE % ("first_strike_damage", 18)),
        (habits.OneNameForDamageSteps, FIRST_STRIKE % ("combat_damage", 16)),
        (habits.WritesNulls, CHOSEN_DISCARD),
    ],
)
def test_a_habit_passes(engine, text):
    assert outcome(text, engine()) == "pass"


def test_the_lands_that_are_named_pay_the_cost():
    transcript = play(case_of(TWO_SPELLS), habits.AsksWhichLands())
    assert [each.answer for each in transcript.steps[1].exchanges[0].asked] == [["c2"]]


def test_a_land_to_sacrifice_is_not_taken_for_a_payment():
    text = """
cards: [{name: Millstone Altar, cost: '1', type: Artifact, text: 'Sacrifice a land: You gain 3 life.'}]
players: {alice: {battlefield: [Millstone Altar, Forest, Plains]}, bob: {}}
script: [{activate: Millstone Altar}]
expect: {others: any, stack: 1}
"""
    assert outcome(text, habits.Wrapped()) == "unscripted"


class OneDamageStep(habits.OneNameForDamageSteps, habits.Skips):
    def skips(self, seen):
        return seen["step"] == "first_strike_damage"


def test_one_step_of_combat_damage_is_not_taken_for_two():
    assert outcome(FIRST_STRIKE % ("first_strike_damage", 18), OneDamageStep()) == "off-script"
    assert outcome(FIRST_STRIKE % ("combat_damage", 16), OneDamageStep()) == "pass"


class MakesItOptional(habits.Wrapped):
    def ask(self, question, ask):
        return ask(question) if ask({"kind": "may", "by": question["by"]}) else []


def test_asking_whether_to_make_a_pick_that_must_be_made_fails():
    assert outcome(CHOSEN_DISCARD, MakesItOptional()) == "unscripted"


def test_asking_for_only_a_part_of_a_pick_fails():
    stage = Stage(begin=lambda stage: stage.ask("pick", options=["c1", "c2", "c3"], min=1, max=1))
    assert outcome(ONE_HAND + "start: {choices: [{pick: [Forest, Plains]}]}", stage) == "unasked"


@pytest.mark.parametrize("omitted", [None, "options", "min", "max"])
def test_a_question_without_its_details_is_unsupported(omitted):
    details = {"options": ["c1", "c2", "c3"], "min": 2, "max": 2}
    stage = Stage(begin=lambda stage: stage.ask("pick", **{k: v for k, v in details.items() if k != omitted}))
    assert outcome(ONE_HAND, stage) == ("unsupported" if omitted else "unscripted")


def test_null_for_a_field_is_no_report_of_it():
    class Silent(habits.Wrapped):
        def report(self, seen):
            objects = [each | dict.fromkeys(("power", "toughness", "tapped")) for each in seen["objects"]]
            return seen | {"objects": objects, "priority": None, "stack": None}

    table = "players: {alice: {battlefield: [Grizzly Bears]}, bob: {}}\nexpect: "
    stated = (
        "{objects: {Grizzly Bears: {pt: 2/2}}}",
        "{objects: {Grizzly Bears: {tapped: no}}}",
        "{priority: alice}",
        "{stack: []}",
    )
    assert {outcome(table + each, Silent()) for each in stated} == {"unsupported"}


def test_null_is_taken_on_the_wire(monkeypatch, request):
    monkeypatch.chdir(request.config.rootpath / "tests")
    serve = "-m mtg_conformance serve --engine support.habits:WritesNulls"
    adapter, case = WireAdapter([sys.executable, *shlex.split(serve)], 60), case_of(CHOSEN_DISCARD)
    try:
        assert judge(case, play(case, adapter)).passed
    finally:
        adapter.close()


def test_a_declaration_may_be_reversed_after_its_cost_was_asked_about():
    def declare(stage):
        def is_paid(attackers):
            stage.ask("pick", options=["c3", "c4"], min=1, max=1)
            return len(attackers) == 1

        stage.ask("attack", legal=is_paid, options=["c1", "c2"])

    text = """
players: {alice: {battlefield: [Grizzly Bears, Hill Giant, Forest, Plains]}, bob: {}}
script: [{attack: [Hill Giant], refuse: [[Grizzly Bears, Hill Giant]], choices: [{pick: [Plains]}]}]
expect: {result: ongoing}
"""
    assert outcome(text, Stage(declare_attackers=declare)) == "pass"


def test_an_action_may_be_refused_after_its_payment_was_asked_about():
    def cast(stage):
        stage.ask("pick", options=["c1", "c2"], min=1, max=1)
        return Refused("that does not pay")

    text = """
players: {alice: {battlefield: [Forest, Plains], hand: [Shock]}, bob: {}}
script: [{cast: Shock, targets: [bob], illegal: true}]
expect: {result: ongoing}
"""
    assert outcome(text, Stage(cast=cast)) == "pass"


class EveryHabit(
    habits.AsksWhichLands,
    habits.AsksGraveyardOrder,
    habits.PicksOneByOne,
    habits.SaysRole,
):
    pass


@pytest.mark.slow
@pytest.mark.parametrize("engine", [EveryHabit, habits.AsksMayBeforePicking, habits.OneNameForDamageSteps])
def test_no_habit_fails_a_case_of_the_library(engine):
    playing = engine()
    results = (result_of(case, playing, "2026") for case in library() if "2026" in case.editions)
    assert not_passing(each for each in results if each.verdict != "unsupported") == []
