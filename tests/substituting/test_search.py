"""Which cards may stand in for which, and what becomes of the case."""

import pytest
import yaml

from mtg_conformance import CardSource
from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_conformance.cases import case_from_mapping
from mtg_conformance.substituting import Substituter
from mtg_conformance.substituting.traces import Tracer
from support.library import library, result_of
from support.wrong_engines import WRONG_ENGINES

BASICS = ["Plains", "Island", "Swamp", "Mountain", "Forest"]
BURN = """
players: {alice: {battlefield: [Mountain], hand: [Lightning Bolt]}, bob: {battlefield: [Gray Ogre]}}
script: [{cast: Lightning Bolt, targets: [Gray Ogre]}, {resolve: all}]
expect: {objects: {Gray Ogre: {zone: graveyard}}}
"""


def case_of(text):
    return case_from_mapping({"why": "The rules say so.", **yaml.safe_load(text)})


def substitute(text, *have, features=()):
    return Substituter([*BASICS, *have], CardSource(), features).substitute(case_of(text))


def test_only_names_change():
    found = substitute(BURN, "Shock", "Grizzly Bears", "Giant Growth", "Craw Wurm")
    assert found.names == {"Gray Ogre": "Grizzly Bears", "Lightning Bolt": "Shock"}
    renamed = BURN.replace("Gray Ogre", "Grizzly Bears").replace("Lightning Bolt", "Shock")
    assert found.case.document.data == case_of(renamed).document.data


def test_a_case_that_needs_none_gets_none():
    assert substitute(BURN, "Lightning Bolt", "Gray Ogre", "Shock") is None


def test_the_order_of_the_list_makes_no_difference():
    have = ["Shock", "Grizzly Bears", "Savannah Lions", "Hill Giant", "Burst Lightning"]
    assert substitute(BURN, *have).names == substitute(BURN, *reversed(have)).names


def test_the_same_outcome_by_another_rule_will_not_do():
    assert substitute(BURN, "Gray Ogre", "Murder", "Terror") is None


def test_an_expected_value_stays():
    case = BURN.replace("Gray Ogre", "Craw Wurm").replace("zone: graveyard", "damage: 3")
    assert substitute(case, "Craw Wurm", "Shock") is None


def test_blows_that_would_add_up_to_lethal_still_do():
    case = """
    players: {alice: {battlefield: [2 Mountain], hand: [2 Shock]}, bob: {battlefield: [Hill Giant]}}
    script:
      - {cast: Shock, targets: [Hill Giant]}
      - {advance: upkeep}
      - {cast: Shock, targets: [Hill Giant]}
      - {resolve: all}
    expect: {objects: {Hill Giant: {zone: battlefield}}}
    """
    assert substitute(case, "Shock", "Craw Wurm").names == {"Hill Giant": "Craw Wurm"}
    assert substitute(case, "Shock", "Wall of Stone") is None


CASTING = """
players: {alice: {battlefield: [4 Mountain], hand: [Gray Ogre, Shock]}, bob: {}}
script: [{cast: Gray Ogre}, {resolve: all}, {cast: Shock, targets: [bob]}]
expect: {objects: {Gray Ogre: {zone: battlefield}}}
"""


def test_lands_are_refitted_for_any_way_of_paying():
    found = substitute(CASTING, "Shock", "Grizzly Bears")
    # An engine may pay for the Bears' generic mana with a Mountain.
    assert found.case.document.data["players"]["alice"]["battlefield"] == ["Forest", "2 Mountain"]


def test_lands_that_the_case_speaks_of_stay():
    case = CASTING.replace("{objects: {", "{objects: {Mountain: {tapped: true}, ")
    assert substitute(case, "Shock", "Grizzly Bears") is None


def test_lands_come_from_the_list():
    have = ["Mountain", "Shock", "Grizzly Bears"]
    assert Substituter(have, CardSource()).substitute(case_of(CASTING)) is None


def test_a_keyword_that_does_nothing_may_be_the_point():
    case = """
    players: {alice: {battlefield: [{card: Darksteel Myr, counters: {-1/-1: 1}}]}, bob: {}}
    expect: {objects: {Darksteel Myr: {zone: graveyard}}}
    """
    assert substitute(case, "Savannah Lions")
    assert substitute(case + "title: Being indestructible is no help", "Savannah Lions") is None
    assert substitute(case + "rules: [702.12b]", "Savannah Lions") is None
    assert substitute(case + "why: ''", "Savannah Lions") is None


def test_an_ability_that_does_not_trigger_is_the_point():
    case = """
    players: {alice: {battlefield: [2 Forest], hand: [Grizzly Bears]}, bob: {battlefield: [Soul Warden]}}
    script: [{cast: Grizzly Bears}]
    expect: {stack: [Grizzly Bears]}
    """
    assert substitute(case, "Grizzly Bears", "Savannah Lions", "Blood Artist") is None
    assert substitute(case, "Grizzly Bears", "Essence Warden").names == {"Soul Warden": "Essence Warden"}


def test_a_shield_that_is_never_used_must_still_be_made():
    case = """
    players: {alice: {battlefield: [Plains, Grizzly Bears], hand: [Death Ward]}, bob: {}}
    script: [{cast: Death Ward, targets: [Grizzly Bears]}, {resolve: all}]
    expect: {objects: {Grizzly Bears: {tapped: false}}}
    """
    grant = "{name: Ward, cost: W, type: Instant, text: Target creature gains trample until end of turn.}"
    other = case_of(case.replace("Death Ward", "Ward") + f"cards: [{grant}]")
    shielded, granted = (Tracer().trace(each, "2026") for each in (case_of(case), other))
    assert granted.passed
    assert not shielded.is_repeated_by(granted)


def test_a_refusal_keeps_its_one_reason():
    case = """
    players: {alice: {battlefield: [{card: Gray Ogre, summoning_sick: true}, Hill Giant]}, bob: {}}
    script: [{attack: [Hill Giant], refuse: [[Gray Ogre]]}]
    """
    assert substitute(case, "Hill Giant", "Grizzly Bears")
    assert substitute(case, "Hill Giant", "Wall of Wood") is None


def test_a_planeswalker_is_placed_with_the_loyalty_of_the_case():
    case = """
    players: {alice: {battlefield: [Mountain], hand: [Shock]}, bob: {battlefield: [Jace Beleren]}}
    script: [{cast: Shock, targets: [Jace Beleren]}, {resolve: all}]
    expect: {objects: {Jace Beleren: {counters: {loyalty: 1}}}}
    """
    [placed] = substitute(case, "Shock", "Jace, Memory Adept").case.document.data["players"]["bob"][
        "battlefield"
    ]
    assert placed == {"card": "Jace, Memory Adept", "counters": {"loyalty": 3}}


INVENTED = """
cards: [{name: Exile, cost: "{2}{W}", type: Enchantment, text: Creatures you control get +1/+1.}]
players: {alice: {battlefield: [Exile, Grizzly Bears], exile: [Forest]}, bob: {}}
expect: {objects: {Grizzly Bears: {pt: 3/3}, Exile: {zone: battlefield}, Forest: {zone: exile}}}
"""


def test_an_invented_card_is_a_role_whatever_its_name():
    found = substitute(INVENTED, "Grizzly Bears", "Glorious Anthem")
    assert found.names == {"Exile": "Glorious Anthem"}
    assert not found.case.features


def test_an_engine_that_takes_invented_cards_gets_them():
    assert substitute(INVENTED, "Grizzly Bears", "Glorious Anthem", features=["invented-cards"]) is None


@pytest.mark.slow
def test_a_wrong_engine_fails_the_substitute_of_a_case_that_it_fails():
    common = {"Hill Giant", "Gray Ogre", "Craw Wurm", "Lightning Bolt", "Jace Beleren", "Youthful Knight"}
    substituter = Substituter(set(CardSource().names()) - common, CardSource())
    cited = {rule for engine in WRONG_ENGINES.values() for rule in engine.rules}
    cases = [case for case in library() if "2026" in case.editions and not cited.isdisjoint(case.rules)]
    verdicts = []
    for case in cases:
        if found := substituter.substitute(case):
            assert result_of(found.case, OracleAdapter(), "2026").passed
            engines = (
                each() for each in WRONG_ENGINES.values() if not set(each.rules).isdisjoint(case.rules)
            )
            failing = (each for each in engines if result_of(case, each, "2026").verdict == "fail")
            verdicts += (result_of(found.case, each, "2026").verdict for each in failing)
    assert len(verdicts) > 20
    assert verdicts.count("fail") >= 0.95 * len(verdicts)
