"""Cards outside the game, keywords for cards in a graveyard, and triggers with two parts."""

import pytest

from support.invented import CAST, RESOLVE, card, plays

BEAR = "Grizzly Bears"
GIFT = card("You gain 9 life.", name="Gift", cost="{1}")


def test_a_card_is_brought_in_from_outside_the_game():
    text = "You may put an instant card you own from outside the game into your hand."
    players = {"alice": {"hand": ["Probe"], "sideboard": ["Gift", BEAR]}, "bob": {"sideboard": ["Shock"]}}
    script = [CAST, RESOLVE | {"choices": [{"may": True}]}]
    plays([card(text), GIFT], players, script, objects={"Gift": {"zone": "hand"}})


@pytest.mark.parametrize(("cost", "illegal", "life"), [("{1}", False, 29), ("", True, 20)])
def test_granted_flashback_costs_the_mana_cost_if_there_is_one(cost, illegal, life):
    text = (
        "Each instant card in your graveyard gains flashback until end of turn. "
        "The flashback cost is equal to its mana cost."
    )
    alice = {"hand": ["Probe"], "graveyard": ["Gift"], "battlefield": ["Forest"]}
    script = [CAST, RESOLVE, {"cast": "Gift", "costs": ["flashback"], "illegal": illegal}]
    plays([card(text), GIFT | {"cost": cost}], {"alice": alice}, script + [RESOLVE] * (not illegal), [life])


def test_one_ability_triggers_on_the_stack_and_on_the_battlefield():
    text = "Haste\nWhen you cast this spell and whenever this creature attacks, you gain 9 life."
    script = [CAST, RESOLVE, {"attack": ["Probe"]}, RESOLVE]
    plays([card(text, "Creature - Ox")], {"alice": {"hand": ["Probe"]}}, script, [38])


@pytest.mark.parametrize(("battlefield", "life"), [([BEAR], 29), ([], 20)])
def test_a_reflexive_trigger_with_an_intervening_if(battlefield, life):
    text = "Create a Food token. When you do, if you control a Bear, you gain 9 life."
    alice = {"hand": ["Probe"], "battlefield": battlefield}
    plays([card(text)], {"alice": alice}, [CAST, RESOLVE], [life])


def test_a_delayed_trigger_lasts_through_the_next_players_turn_and_no_longer():
    text = "Until your next turn, whenever a player draws a card, you gain 9 life."
    script = [CAST, RESOLVE, {"advance": "main1", "turn": 3}]
    plays([card(text)], {"alice": {"hand": ["Probe"]}}, script, [29])


@pytest.mark.parametrize(("way", "life"), [("up", 23), ("down", 22)])
def test_rounding_in_a_sentence_of_its_own(way, life):
    text = f"You gain half X life. Round {way} each time."
    alice = {"hand": ["Probe"], "battlefield": ["5 Forest"]}
    plays([card(text, cost="{X}")], {"alice": alice}, [CAST | {"x": 5}, RESOLVE], [life])


def test_cards_in_a_hand_are_given_cycling():
    alice = {"battlefield": ["Probe"], "hand": ["Forest", BEAR]}
    script = [{"activate": BEAR, "illegal": True}, {"activate": "Forest", "ability": 2}, RESOLVE]
    probe = card("Each land card in your hand has cycling {0}.", "Enchantment")
    plays([probe], {"alice": alice}, script, objects={"Forest": {"zone": "graveyard"}})


def test_cards_in_a_graveyard_are_given_retrace():
    alice = {"battlefield": ["Probe", "Island"], "hand": ["Forest"], "graveyard": ["Gift"]}
    probe = card("During your turn, instant cards in your graveyard have retrace.", "Enchantment")
    plays([probe, GIFT], {"alice": alice}, [{"cast": "Gift", "costs": ["retrace"]}, RESOLVE], [29])
