"""An impossible "you may" cannot be chosen, and so earns nothing (608.2d, 118.12). The texts are our own."""

import pytest

from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_conformance.cases import case_from_mapping
from support.library import not_passing, result_of

BEARS = "Grizzly Bears"
TAPPED = {"card": BEARS, "tapped": True}


def ward(text):
    return {"name": "Ward", "cost": "{1}", "type": "Enchantment", "text": text}


def assert_earns(reward, option, alice, rule="You have no maximum hand size."):
    """Alice takes the option if she is offered it. If she does, Bob loses a life."""
    text = f"You may {option}. If you do, each opponent loses 1 life."
    data = {
        "cards": [{"name": "Offer", "cost": "{0}", "type": "Instant", "text": text}, ward(rule)],
        "players": {
            "alice": alice | {"battlefield": ["Ward", *alice.get("battlefield", ())], "hand": ["Offer"]},
            "bob": {},
        },
        "script": [
            {"cast": "Offer"},
            {"resolve": "top", "choices": [{"may": True, "optional": True}]},
        ],
        "expect": {"players": {"bob": {"life": 20 - reward}}, "others": "any"},
    }
    assert not_passing([result_of(case_from_mapping(data), OracleAdapter())]) == []


@pytest.mark.parametrize(
    ("option", "enough", "too_little"),
    [
        ("mill two cards", {"library": ["2 Plains"]}, {"library": ["Plains"]}),
        ("exile the top two cards of your library", {"library": ["2 Plains"]}, {"library": ["Plains"]}),
        ("tap a creature you control", {"battlefield": [BEARS]}, {"battlefield": [TAPPED]}),
        ("untap a creature you control", {"battlefield": [TAPPED]}, {"battlefield": [BEARS]}),
        ("destroy a creature you control", {"battlefield": [BEARS]}, {"battlefield": ["Darksteel Myr"]}),
        ("transform a creature you control", {"battlefield": ["Ulvenwald Oddity"]}, {"battlefield": [BEARS]}),
        ("put a charge counter on a creature you control", {"battlefield": [BEARS]}, {}),
        (
            "put a charge counter on each creature you control",
            {"battlefield": [BEARS]},
            {"battlefield": ["Melira's Keepers"]},
        ),
        (
            "remove a charge counter from a creature you control",
            {"battlefield": [{"card": BEARS, "counters": {"charge": 1}}]},
            {"battlefield": [BEARS]},
        ),
    ],
)
def test_an_option_needs_something_that_it_can_be_done_to(option, enough, too_little):
    assert_earns(1, option, enough)
    assert_earns(0, option, too_little)


@pytest.mark.parametrize(
    ("option", "ban"),
    [
        ("draw a card", "Players can't draw cards."),
        ("gain 2 life", "Players can't gain life."),
        ("lose 2 life", "Your life total can't change."),
    ],
)
def test_what_is_forbidden_is_no_option(option, ban):
    assert_earns(1, option, {})
    assert_earns(0, option, {}, ban)


def test_an_empty_library_or_hand_is_no_bar_to_drawing_or_to_discarding_a_hand():
    assert_earns(1, "discard your hand", {})
    text = "You may draw a card. If you do, you win the game."
    data = {
        "cards": [{"name": "Offer", "cost": "{0}", "type": "Instant", "text": text}],
        "players": {"alice": {"hand": ["Offer"], "library": []}, "bob": {}},
        "script": [{"cast": "Offer"}, {"resolve": "top", "choices": [{"may": True}]}],
        "expect": {"result": {"winner": "alice"}},
    }
    assert not_passing([result_of(case_from_mapping(data), OracleAdapter())]) == []


def test_an_untapped_creature_may_still_be_untapped_and_removed_from_combat():
    text = "Vigilance\nWhenever this creature attacks, you may untap it and remove it from combat."
    data = {
        "cards": [{"name": "Scout", "cost": "{1}", "type": "Creature - Bird", "pt": "2/2", "text": text}],
        "players": {"alice": {"battlefield": ["Scout"]}, "bob": {}},
        "script": [{"attack": ["Scout"]}, {"resolve": "top", "choices": [{"may": True}]}],
        "expect": {"objects": {"Scout": {"attacking": False}}},
    }
    assert not_passing([result_of(case_from_mapping(data), OracleAdapter())]) == []
