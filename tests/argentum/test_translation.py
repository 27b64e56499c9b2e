"""Corners of the bridge that the library does not reach."""

from textwrap import dedent

import pytest

from support.library import result_of
from support.stage import case_of

pytestmark = pytest.mark.slow

PASSING = {
    "this or that mana is one ability": """
        players: {alice: {battlefield: [Adarkar Wastes]}, bob: {}}
        script: [{activate: Adarkar Wastes, ability: 2, choices: [{color: blue, refuse: [red]}]}]
        expect: {players: {alice: {mana: U, life: 19}}}""",
    "a basic land type's ability comes first, on a token too": """
        players:
          alice: {battlefield: [Steam Vents, token: {name: Glade, types: [Land], subtypes: [Forest]}]}
          bob: {}
        script: [{activate: Steam Vents, ability: 2}, {activate: Glade}]
        expect: {players: {alice: {mana: RG}}}""",
    "a source that sacrifices itself pays when it is named": """
        players: {alice: {battlefield: [Wild Cantor], hand: [Shock]}, bob: {}}
        script: [{cast: Shock, targets: [bob], pay: [Wild Cantor]}, {resolve: all}]
        expect: {players: {alice: {graveyard: 2}, bob: {life: 18}}}""",
    "a refused spell leaves the land untapped": """
        players: {alice: {battlefield: [Mountain], hand: [Shock]}, bob: {}}
        script: [{cast: Shock, targets: [bob, alice], illegal: true}]
        expect: {objects: {Mountain: {tapped: false}}, stack: []}""",
    "an attack that cannot be paid for is asked for again": """
        players:
          alice: {battlefield: [Grizzly Bears, Hill Giant, 2 Forest]}
          bob: {battlefield: [Propaganda]}
        script: [{attack: [Hill Giant], refuse: [[Hill Giant, Grizzly Bears]]}]
        expect: {objects: {Hill Giant: {attacking: true}, Grizzly Bears: {tapped: false}}}""",
}
CONTROL = """
    players:
      alice: {battlefield: [%s], hand: [%s]}
      bob: {battlefield: [Hill Giant, 3 Mountain], hand: [Threaten]}
    script: [%s {advance: main1, turn: 1}, {cast: Threaten, targets: [Hill Giant]}, {resolve: all}]
    expect: {objects: {Hill Giant: {controller: bob}}}"""


@pytest.mark.parametrize("behaviour", PASSING)
def test_behaviour(argentum, behaviour):
    result = result_of(case_of(dedent(PASSING[behaviour])), argentum, "2026")
    assert result.verdict == "pass", result.message


def test_a_placed_permanent_is_no_older_to_argentum_than_one_that_was_cast(argentum):
    placed = CONTROL % ("{card: Control Magic, attached_to: Hill Giant, timestamp: 1}", "", "")
    cast = CONTROL % (
        "4 Island",
        "Control Magic",
        "{cast: Control Magic, targets: [Hill Giant]}, {resolve: all},",
    )
    first, second = (result_of(case_of(dedent(text)), argentum, "2026") for text in (placed, cast))
    assert first.verdict == second.verdict and first.verdict in ("pass", "fail")


def test_it_names_its_cards_and_not_its_tokens(argentum):
    cards = argentum.describe()["cards"]
    assert {"Shock", "Forest", "Assault // Battery"} <= set(cards) and "Treasure" not in cards


def test_a_card_that_it_lacks_is_unsupported(argentum):
    case = case_of("players: {alice: {hand: [Nonesuch of Nowhere]}, bob: {}}\nexpect: {stack: []}")
    result = result_of(case, argentum, "2026")
    assert result.verdict == "unsupported" and "Nonesuch of Nowhere" in result.message
