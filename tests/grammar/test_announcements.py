"""Card names, anchor words, amounts to pay, and processes that are repeated."""

import pytest

from mtg_oracle import grammar
from mtg_oracle import vocabulary as v
from mtg_oracle.errors import NotSupported
from support.invented import CAST, RESOLVE, card, plays

BEAR = "Grizzly Bears"
HEALER = card("{0}: You gain 9 life.\n{T}: Add {G}.\nCycling {0}", "Artifact", name="Healer")


def resolving(*choices):
    return RESOLVE | {"choices": list(choices)}


@pytest.mark.parametrize("opening", ["As", "When"])
def test_sources_with_the_chosen_name_are_stopped_in_every_zone(opening):
    text = (
        f"{opening} this artifact enters, choose a card name.\n"
        "Activated abilities of sources with the chosen name can't be activated "
        "unless they're mana abilities."
    )
    alice = {
        "hand": ["Probe", {"card": "Healer", "as": "held"}],
        "battlefield": [{"card": "Healer", "as": "out"}],
    }
    script = [
        CAST,
        resolving({"name": "Healer"}),
        {"activate": "out", "ability": 1, "illegal": True},
        {"activate": "held", "ability": 3, "illegal": True},
        {"activate": "out", "ability": 2},
    ]
    plays([card(text, "Artifact"), HEALER], {"alice": alice}, script, objects={"out": {"tapped": True}})


def test_only_cards_with_that_name_and_no_name_of_another_kind():
    text = "Choose a nonland card name. Target player discards all cards with that name."
    players = {"alice": {"hand": ["Probe"]}, "bob": {"hand": ["2 Shock", "Forest", BEAR]}}
    script = [CAST | {"targets": ["bob"]}, resolving({"name": "Shock", "refuse": ["Forest"]})]
    plays([card(text)], players, script, count=[{"zone": "hand", "owner": "bob", "is": 2}])


@pytest.mark.parametrize(("word", "life"), [("Hay", 29), ("Mud", 11)])
def test_only_the_ability_of_the_chosen_anchor_word_works(word, life):
    text = (
        "As this enchantment enters, choose Hay or Mud.\n"
        "• Hay — At the beginning of your end step, you gain 9 life.\n"
        "• Mud — At the beginning of your end step, you lose 9 life."
    )
    script = [CAST, resolving({"option": word}), {"advance": "end"}, RESOLVE]
    plays([card(text, "Enchantment")], {"alice": {"hand": ["Probe"]}}, script, [life])


def test_any_amount_is_no_more_than_can_be_paid_and_leaves_x_alone():
    text = "You get X {E}, then you may pay any amount of {E}. You gain that much life."
    text += " Target player loses X life."
    alice = {"hand": ["Probe"], "battlefield": ["3 Forest"]}
    script = [CAST | {"x": 3, "targets": ["bob"]}, resolving({"number": 2, "refuse": [4]})]
    plays([card(text, cost="{X}")], {"alice": alice}, script, [22, 17])


@pytest.mark.parametrize(("choices", "life"), [([{"number": 2, "refuse": [3]}], 18), ([{"may": False}], 20)])
def test_x_is_chosen_as_it_is_paid(choices, life):
    text = "When this artifact enters, you may pay {X}{G}. When you do, each opponent loses X life."
    alice = {"hand": ["Probe"], "battlefield": ["3 Forest"]}
    plays([card(text, "Artifact")], {"alice": alice}, [CAST, resolving(*choices)], [20, life])


def test_a_target_cannot_go_by_an_x_that_is_chosen_later():
    text = "When this artifact enters, you may pay {X}. If you do, destroy target Ox with power X."
    with pytest.raises(NotSupported):
        grammar.read_card(v.Card("Probe", (v.Face("Probe", "Artifact"),)), [text])


def test_each_round_of_a_process_is_judged_by_itself():
    text = "Mill a card. If a land card was milled this way, you gain 1 life and repeat this process."
    alice = {"hand": ["Probe"], "library": ["2 Forest", BEAR, "Island"]}
    plays([card(text)], {"alice": alice}, [CAST, RESOLVE], [22], objects={"Island": {"zone": "library"}})


@pytest.mark.parametrize(
    ("text", "choices", "life"),
    [
        ("You gain 1 life. Repeat this process two more times.", [], 23),
        ("Repeat the following process twice. You gain 1 life. You gain 2 life.", [], 26),
        (
            "You gain 1 life. You may repeat this process any number of times.",
            [{"may": True}, {"may": False}],
            22,
        ),
    ],
)
def test_how_often_a_process_is_followed(text, choices, life):
    plays([card(text)], {"alice": {"hand": ["Probe"]}}, [CAST, resolving(*choices)], [life])


def test_a_choice_among_some_card_types():
    text = "Choose artifact or land. Destroy all permanents of the chosen type."
    alice = {"hand": ["Probe"], "battlefield": ["Forest", BEAR]}
    script = [CAST, resolving({"type": "Land", "refuse": ["Creature"]})]
    plays([card(text)], {"alice": alice}, script, objects={"Forest": {"zone": "graveyard"}})
