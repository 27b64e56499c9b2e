"""What was attacked with, mana spent this turn, keywords for a card's mana cost, and mana by the pool."""

from support.invented import CAST, RESOLVE, card, plays

BEAR = "Grizzly Bears"


def test_an_attacker_that_has_died_was_still_attacked_with():
    text = "You gain 1 life for each creature you attacked with this turn."
    players = {"alice": {"hand": ["Probe"], "battlefield": [BEAR]}, "bob": {"battlefield": ["Hill Giant"]}}
    script = [{"attack": [BEAR]}, {"block": {"Hill Giant": BEAR}}, {"advance": "main2"}, CAST, RESOLVE]
    plays([card(text)], players, script, [21], objects={BEAR: {"zone": "graveyard"}})


def test_a_number_is_expended_once_a_turn():
    watcher = card("Whenever you expend 2, you gain 5 life.", "Artifact", "Watcher")
    alice = {"hand": ["3 Probe"], "battlefield": ["Watcher", "3 Forest"]}
    plays([card("You gain 1 life.", cost="{1}"), watcher], {"alice": alice}, [CAST, RESOLVE] * 3, [28])


def test_a_card_is_given_embalm_for_its_mana_cost():
    text = (
        "Target Bear card in your graveyard gains embalm until end of turn. "
        "The embalm cost is equal to its mana cost."
    )
    alice = {"hand": ["Probe"], "battlefield": ["2 Forest"], "graveyard": [{"card": BEAR, "as": "dead"}]}
    script = [CAST | {"targets": ["dead"]}, RESOLVE, {"activate": "dead"}]
    plays(
        [card(text)],
        {"alice": alice},
        script,
        objects={"dead": {"zone": "exile"}, "Forest": {"tapped": True}},
    )
