from click.testing import CliRunner

from mtg_conformance.cases import case_from_mapping, find_case
from mtg_conformance.cli import main
from mtg_conformance.explaining import explain
from mtg_conformance.explaining.narrator import Narrator
from mtg_conformance.files import bundled
from mtg_conformance.terms import STATE_BASED_ACTIONS
from mtg_oracle.cards.keyword_index import every_keyword
from mtg_oracle.editions.rule_numbers import TRACED_RULES
from mtg_oracle.editions.switches import EDITIONS
from mtg_oracle.play import new_game
from mtg_oracle.state.objects import Player
from support.library import sample_then_all

INVERT = "switch-applies-after-a-later-modifier"
MORPHLING = "morphling-changes-size-with-damage-on-the-stack"


def told(name, edition=None):
    return [line.strip() for line in explain(find_case(name), edition)]


def in_order(lines, *wanted):
    rest = iter(lines)
    return all(any(each in line for line in rest) for each in wanted)


def test_master_of_waves_goes_round_by_round():
    assert in_order(
        told("triggers-wait-for-every-round-of-state-based-actions"),
        "round 1",
        "Master of Waves has 2 damage and toughness 1. [704.5g]",
        "round 2",
        "Elemental token has toughness 0. [704.5f]",
        "round 3",
        "ceases to exist. [704.5d]",
        "Zulaport Cutthroat's ability goes on the stack",
        "Blood Artist's ability goes on the stack",
        "alice gets priority",
    )


def test_sizes_are_told_layer_by_layer_with_the_editions_numbers():
    assert in_order(
        told(INVERT, "2019"), "7c: Bedeck: +3/-3, so 6/1. [613.3c]", "7e: Invert", "deals 1 combat"
    )
    assert in_order(told(INVERT, "2026"), "7c: Bedeck: +3/-3, so 6/1. [613.4c]", "7d: Invert")


def test_another_edition_shows_how_the_same_play_goes_there():
    assert in_order(told(MORPHLING, "2000"), "combat damage goes on the stack. [310.2]", "Morphling is 0/6")
    assert in_order(told(MORPHLING, "2026"), "Morphling is destroyed", "The play stops at step")


def test_a_case_needs_no_expectation():
    players = {"alice": {"battlefield": ["Mountain"], "hand": ["Shock"]}, "bob": {}}
    script = [{"cast": "Shock", "targets": ["bob"]}, {"resolve": "all"}]
    lines = explain(case_from_mapping({"players": players, "script": script}, need_expectation=False))
    assert "  bob: 18 life" in lines
    assert not any("expects" in line for line in lines)


@sample_then_all
def test_every_library_case_is_told_to_its_end_in_its_oldest_edition(cases):
    for case in cases():
        assert explain(case, case.editions[0])[-1].startswith("This is what the case expects."), case.id


def test_each_rule_number_exists_in_its_edition():
    for edition in EDITIONS:
        known = set((bundled.CASES / "_rules" / f"numbers-{edition}.txt").read_text().split())
        numbers = {each.number_in(edition) for each in (*TRACED_RULES.values(), *every_keyword())}
        assert numbers - known <= {None}, edition
    assert all(TRACED_RULES[name].words for name in STATE_BASED_ACTIONS)


def test_a_note_that_nobody_gave_words_is_still_told():
    alice = Player("p1", "alice")
    game = new_game(EDITIONS["2026"], [alice, Player("p2", "bob")], alice, "main1", None)
    game.listener = narrator = Narrator({})
    game.note("wins-a-prize", player=alice, prizes=["cup", "purse"])
    assert narrator.lines == ["Wins a prize: alice, cup and purse."]


def test_an_unknown_case_is_a_bad_call():
    result = CliRunner().invoke(main, ["explain", MORPHLING[1:]])
    assert result.exit_code == 2
    assert MORPHLING in result.output
