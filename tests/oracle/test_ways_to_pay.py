"""What the records of keywords and layouts can say. Each test gives a keyword or a layout a new meaning."""

from dataclasses import replace

import pytest

from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_conformance.cases import case_from_mapping
from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keyword_index import ability_named
from mtg_oracle.cards.layouts import LAYOUTS
from mtg_oracle.cards.ways_to_pay import AdditionalCost, AlternativeCost, SpecialAction
from mtg_oracle.vocabulary.mana import ManaCost
from support.library import not_passing, result_of

GAIN = [{"kind": "spell", "effects": [{"kind": "gain_life", "amount": 1}]}]
KICKER = {"kind": "keyword", "name": "kicker", "cost": {"mana": "{1}"}}
BLESSING = {"name": "Blessing", "type": "Sorcery", "cost": "{3}", "abilities": [KICKER, *GAIN]}
KICKED = {"cast": "Blessing", "costs": ["kicker"]}
RESOLVE = {"resolve": "all"}


@pytest.fixture
def kicker_means(monkeypatch):
    return lambda way: monkeypatch.setitem(vars(ability_named("kicker")), "casting", way)


def holds(alice, script, life=20, cards=(BLESSING,), objects=None, **more):
    expect = {"players": {"alice": {"life": life}}, "others": "any"} | (
        {"objects": objects} if objects else {}
    )
    data = {"cards": list(cards), "players": {"alice": alice, "bob": {}}, "script": script, "expect": expect}
    assert not_passing([result_of(case_from_mapping(data | more), OracleAdapter())]) == []


def test_a_cost_can_give_the_timing_of_an_instant(kicker_means):
    kicker_means(AlternativeCost(as_instant=True))
    script = [{"cast": "Blessing", "illegal": True}, KICKED, RESOLVE]
    holds({"battlefield": ["3 Forest"], "hand": ["Blessing"]}, script, 21, start={"step": "upkeep"})


def test_a_cost_can_be_reduced_by_what_is_sacrificed_for_it(kicker_means):
    cost = v.Cost("{5}", sacrifice=v.Choose(v.Filter(("Creature",))))
    kicker_means(AlternativeCost(cost=cost, reduction=lambda it: ManaCost(it.paid[0].now.mana_value)))
    alice = {"battlefield": ["Forest", "Grizzly Bears", "Hill Giant"], "hand": ["Blessing"]}
    too_small = KICKED | {"choices": [{"pick": ["Grizzly Bears"]}], "illegal": True}
    script = [too_small, KICKED | {"choices": [{"pick": ["Hill Giant"]}]}, RESOLVE]
    holds(alice, script, 21, objects={"Hill Giant": {"zone": "graveyard"}})


def test_a_cost_can_change_the_instructions(kicker_means):
    kicker_means(AdditionalCost(instructions=lambda _, text: v.changed(text, effects=text.effects * 3)))
    holds({"battlefield": ["4 Forest"], "hand": ["Blessing"]}, [KICKED, RESOLVE], 23)


def test_a_required_cost_applies_unnamed_and_can_tie_the_card_to_a_zone(kicker_means):
    kicker_means(AdditionalCost(required=True, zone="graveyard", leaves_stack_for="exile"))
    held, buried = {"card": "Blessing", "as": "held"}, {"card": "Blessing", "as": "buried"}
    alice = {"battlefield": ["4 Forest"], "hand": [held], "graveyard": [buried]}
    script = [{"cast": "held", "illegal": True}, {"cast": "buried"}, RESOLVE]
    holds(alice, script, 21, objects={"buried": {"zone": "exile"}, "Forest": {"tapped": True}})


def two_faced(layout, *front_abilities):
    front = {
        "name": "Front",
        "type": "Creature",
        "cost": "{2}",
        "pt": "1/1",
        "abilities": list(front_abilities),
    }
    back = {"name": "Back", "type": "Sorcery", "cost": "{1}", "abilities": GAIN}
    return {"name": "Front // Back", "layout": layout, "faces": [front, back]}


def test_a_cost_can_cast_the_other_face(kicker_means):
    kicker_means(AlternativeCost(face=1))
    script = [{"cast": "Front // Back", "costs": ["kicker"]}, RESOLVE]
    holds(
        {"battlefield": ["Forest"], "hand": ["Front // Back"]}, script, 21, [two_faced("transform", KICKER)]
    )


def test_a_layout_says_what_becomes_of_a_resolved_face(monkeypatch):
    exiling = replace(LAYOUTS["modal_dfc"], after_resolving={1: (v.Move("self", "exile"),)})
    monkeypatch.setitem(LAYOUTS, "modal_dfc", exiling)
    alice = {"battlefield": ["Forest"], "hand": [{"card": "Front // Back", "as": "it"}]}
    script = [{"cast": "it", "half": "Back"}, RESOLVE]
    holds(alice, script, 21, [two_faced("modal_dfc")], {"it": {"zone": "exile"}})


@pytest.mark.parametrize(("timing", "in_upkeep"), [("own turn", True), ("when it could be cast", False)])
def test_a_special_action_has_a_timing_and_a_cost(monkeypatch, timing, in_upkeep):
    action = SpecialAction(zone="hand", timing=timing, cost=v.Cost("{1}"), take=(v.GainLife(2),))
    monkeypatch.setitem(LAYOUTS, "normal", replace(LAYOUTS["normal"], special={"discard": action}))
    take = {"special": "discard", "card": "Blessing"}
    early = take | {"legal" if in_upkeep else "illegal": True}
    script = [early, {"advance": "main1"}, take, take | {"illegal": True}]
    alice = {"battlefield": ["Forest"], "hand": ["Blessing"], "library": ["Island"]}
    holds(alice, script, 22, start={"step": "upkeep"})


def caster(**how):
    cast = {"kind": "cast", "what": {"kind": "filter", "zone": "graveyard"}, "optional": False} | how
    return {
        "name": "Recall",
        "type": "Instant",
        "cost": "{0}",
        "abilities": [{"kind": "spell", "effects": [cast]}],
    }


@pytest.mark.parametrize(
    ("how", "lands", "life"),
    [
        ({}, 1, 21),
        ({"normal_cost": True}, 2, 20),
        ({"normal_cost": True}, 3, 21),
        ({"cost": {"life": 5}}, 1, 16),
        ({"fits": {"kind": "filter", "all": ["Instant"]}}, 1, 20),
    ],
)
def test_an_effect_casts_for_nothing_or_for_a_cost(how, lands, life):
    alice = {"battlefield": [f"{lands} Forest"], "hand": ["Recall"], "graveyard": ["Blessing"]}
    holds(alice, [{"cast": "Recall"}, RESOLVE], life, [BLESSING, caster(**how)])


def test_an_effect_offers_a_spells_additional_costs():
    alice = {"battlefield": ["Forest"], "hand": ["Recall"], "graveyard": ["Blessing"]}
    script = [{"cast": "Recall"}, RESOLVE | {"choices": [{"may": True}]}]
    holds(alice, script, 21, [BLESSING, caster()], {"Forest": {"tapped": True}})


def test_an_effect_offers_each_face_that_can_be_cast():
    alice = {"hand": ["Recall"], "graveyard": ["Front // Back"]}
    script = [{"cast": "Recall"}, RESOLVE | {"choices": [{"modes": [2]}]}]
    holds(alice, script, 21, [two_faced("modal_dfc"), caster()])


def test_mana_for_the_abilities_of_a_type_is_not_for_a_card_in_hand():
    text = "{T}: Add {C}{C}. Spend this mana only to activate abilities of artifacts."
    forge = {"name": "Forge", "type": "Land", "text": text}
    gear = {"name": "Gear", "type": "Artifact", "cost": "{9}", "text": "{2}: You gain 1 life.\nCycling {2}"}
    alice = {
        "battlefield": ["Forge", {"card": "Gear", "as": "placed"}],
        "hand": [{"card": "Gear", "as": "held"}],
    }
    script = [
        {"activate": "held", "ability": 2, "illegal": True},
        {"activate": "placed", "ability": 1},
        RESOLVE,
    ]
    holds(alice, script, 21, [forge, gear])
