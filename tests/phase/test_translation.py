"""Places where phase.rs would do something else than it was asked, or needs a move of its own."""

import pytest

from mtg_conformance import CardSource, judge, load_cases, play
from support.library import mechanics_not_passed


@pytest.fixture
def result(adapter, corpus, tmp_path):
    def of(alice, script, expect="{result: ongoing}", top=""):
        path = tmp_path / "case.yaml"
        path.write_text(f"{top}\nplayers: {{alice: {alice}, bob: {{}}}}\nscript: {script}\nexpect: {expect}")
        [case] = load_cases(path, CardSource(corpus))
        return judge(case, play(case, adapter))

    return of


def test_a_target_that_the_engine_substitutes_is_a_refusal_and_is_undone(result):
    alice = "{battlefield: [Forest, Grizzly Bears], hand: [Giant Growth]}"
    script = "[{cast: Giant Growth, targets: [bob], illegal: true}]"
    assert result(alice, script, "{stack: [], objects: {Forest: {tapped: false}}}").passed


def test_only_the_named_sources_pay(result):
    alice = "{battlefield: [Forest, Mountain, Island], hand: [Grizzly Bears]}"
    script = """[{cast: Grizzly Bears, pay: [Forest], illegal: true},
                 {cast: Grizzly Bears, pay: [Forest, Island]}]"""
    assert result(alice, script, "{objects: {Island: {tapped: true}, Mountain: {tapped: false}}}").passed


def test_a_mana_ability_can_be_paid_for_by_named_sources(result):
    alice = "{battlefield: [Forest, Island, Boros Signet]}"
    assert result(alice, "[{activate: Boros Signet, pay: [Forest]}]", "{players: {alice: {mana: WR}}}").passed


def test_crew_is_an_activated_ability_with_a_pick(result):
    alice = "{battlefield: [Sky Skiff, Grizzly Bears, Hill Giant]}"
    script = "[{activate: Sky Skiff, choices: [{pick: [Hill Giant]}]}, {resolve: all}]"
    assert result(alice, script, "{objects: {Sky Skiff: {pt: 2/3}, Hill Giant: {tapped: true}}}").passed


def test_crew_is_numbered_before_cycling(result):
    text = "Crew 1\\nCycling {2}"
    top = f'cards: [{{name: Cart, cost: "{{2}}", type: Artifact - Vehicle, pt: 3/3, text: "{text}"}}]'
    alice = "{battlefield: [Cart, Grizzly Bears, 2 Island], hand: [{card: Cart, as: spare}]}"
    script = """[{activate: spare, ability: 2}, {resolve: all},
                 {activate: {name: Cart, zone: battlefield}, choices: [{pick: [Grizzly Bears]}]}]"""
    expect = "{objects: {spare: {zone: graveyard}, Grizzly Bears: {tapped: true}}}"
    assert result(alice, script, expect, top).passed


def test_ninjutsu_asks_which_attacker_to_return(result):
    alice = "{battlefield: [Grizzly Bears, Hill Giant, 2 Island], hand: [Ninja of the Deep Hours]}"
    script = """[{attack: [Grizzly Bears, Hill Giant]}, {advance: declare_blockers},
                 {activate: Ninja of the Deep Hours, choices: [{pick: [Hill Giant], refuse: [[Island]]}]}]"""
    assert result(alice, script, "{objects: {Hill Giant: {zone: hand}}}").passed


def test_a_source_that_the_engine_would_not_use_by_itself_is_no_refusal(result):
    alice = "{battlefield: [Wall of Roots], hand: [Llanowar Elves]}"
    assert result(alice, "[{cast: Llanowar Elves}]").verdict == "unsupported"
    assert result(alice, "[{cast: Llanowar Elves, pay: [Wall of Roots]}]").passed


@pytest.mark.parametrize(("mode", "tapped"), [(1, 1), (2, 2)])
def test_either_of_two_additional_costs_can_be_chosen(result, mode, tapped):
    alice = "{battlefield: [2 Swamp, Hill Giant], hand: [Caustic Exhale, Shivan Dragon]}"
    script = f"[{{cast: Caustic Exhale, targets: [Hill Giant], choices: [{{modes: [{mode}]}}]}}]"
    assert result(alice, script, f"{{count: [{{zone: battlefield, tapped: true, is: {tapped}}}]}}").passed


def test_a_card_that_the_engine_cannot_read_is_unsupported(result):
    outcome = result("{hand: [Sutured Ghoul]}", "[{pass: alice}]")
    assert (outcome.verdict, outcome.missing) == ("unsupported", "Sutured Ghoul")


def test_archenemy_without_schemes_is_unsupported_and_no_panic(result):
    assert result("{}", "[{pass: alice}]", top="variant: archenemy").verdict == "unsupported"


def test_the_newer_features_are_translated_or_unsupported(adapter, corpus):
    verdicts = mechanics_not_passed(adapter, corpus)
    assert verdicts.pop("suspend") == "fail"  # the engine puts that special action on the stack
    assert set(verdicts.values()) == {"unsupported"}
    played = "convoke delve improvise phyrexian-life foretell plot name monarch blessing level monstrous time"
    assert verdicts.keys().isdisjoint(played.split())
