"""What the case format and the oracle have for the sake of imported tests."""

import pytest

from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_conformance.cases import case_from_mapping
from mtg_conformance.errors import InvalidInput
from mtg_conformance.judging import judge
from mtg_conformance.playing import play


def verdict(**data):
    case = case_from_mapping(data)
    return judge(case, play(case, OracleAdapter())).verdict


@pytest.mark.parametrize(("others", "drawn"), [(["bob"], 0), (["bob", "carol"], 1)])
def test_the_first_turn_has_its_untap_step_and_upkeep_and_a_draw_only_among_three(others, drawn):
    alice = {"battlefield": ["Ajani's Mantra", {"card": "Forest", "tapped": True}]}
    expect = {"players": {"alice": {"life": 21, "hand": drawn}}, "objects": {"Forest": {"tapped": False}}}
    script = [{"advance": "main1", "choices": [{"may": True}]}]
    players = {"alice": alice} | {name: {} for name in others}
    assert verdict(start={"first_turn": True}, players=players, script=script, expect=expect) == "pass"


def test_the_first_turn_has_no_other_step_to_start_in():
    with pytest.raises(InvalidInput, match="remove `step`"):
        verdict(start={"first_turn": True, "step": "end"}, players={"a": {}, "b": {}}, expect={"stack": 0})


@pytest.mark.parametrize(
    ("key", "fields", "count"),
    [("with", {"damage": 1}, 1), ("without", {"damage": 1}, 2), ("with", {"power": 2, "is": ["Bear"]}, 2)],
)
def test_a_count_takes_any_field_of_an_object(key, fields, count):
    players = {
        "a": {"battlefield": ["Grizzly Bears", {"card": "Grizzly Bears", "damage": 1}, "Forest"]},
        "b": {},
    }
    for stated, outcome in ((count, "pass"), (count + 1, "fail")):
        expect = {"count": [{"zone": "battlefield", key: fields, "is": stated}]}
        assert verdict(players=players, expect=expect) == outcome


def test_a_cards_own_alternative_cost_can_be_paid():
    text = "You may pay 3 life rather than pay this spell's mana cost."
    ox = {"name": "Tithe Ox", "cost": "{3}{B}", "type": "Creature - Ox", "pt": "2/2", "text": text}
    script = [{"cast": "Tithe Ox", "costs": ["alternative"]}, {"resolve": "all"}]
    expect = {"objects": {"Tithe Ox": {"zone": "battlefield"}}, "players": {"a": {"life": 17}}}
    players = {"a": {"hand": ["Tithe Ox"]}, "b": {}}
    assert verdict(cards=[ox], players=players, script=script, expect=expect) == "pass"
