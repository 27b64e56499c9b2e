"""Relative clauses, the past, groups and "for each", played with invented cards."""

import pytest

from support.invented import CAST, RESOLVE, card, plays

BEAR, GIANT, ANGEL = "Grizzly Bears", "Hill Giant", "Serra Angel"
OUTLAW = card("", "Creature - Rogue Wizard", "Cutpurse")
CLERIC = card("", "Creature - Cleric Wizard", "Friar")
BOARD = {
    "alice": {
        "battlefield": [{"card": BEAR, "counters": {"+1/+1": 1}}, "Cutpurse", "Friar", "Forest"],
        "graveyard": ["Shock", "Island", "Ornithopter"],
        "library": [ANGEL, "Island", GIANT, "Swamp"],
        "hand": ["Probe", "Divination"],
    },
    "bob": {"battlefield": [GIANT, "Wall of Stone", "2 Mountain"], "life": 30},
    "carol": {"battlefield": [ANGEL], "hand": ["Plains"], "life": 10},
}


def on_the_board(text, lives=(), cast=None, choices=(), **expect):
    script = [CAST | (cast or {}), RESOLVE | ({"choices": list(choices)} if choices else {})]
    plays([card(text), OUTLAW, CLERIC], BOARD, script, lives, **expect)


@pytest.mark.parametrize(
    ("counted", "number"),
    [
        ("modified creature", 1),
        ("outlaw you control", 1),
        ("creature in your party", 2),
        ("1/1 creature", 2),
        ("creature with toughness greater than its power", 1),
        ("creature with the greatest power", 1),
        ("creature with an odd mana value", 2),
        ("creature that shares a creature type with a Cleric", 2),
        ("creature named Wall of Stone", 1),
        ("creature except for Wizards", 4),
        ("card in your hand or graveyard", 4),
        ("artifact creature card or basic land card in your graveyard", 2),
        ("different mana value among cards in your graveyard", 2),
        ("differently named land", 2),
        ("creature whose controller has 10 or less life", 1),
        ("counter among creatures you control", 1),
        ("red mana symbol in the mana costs of creatures", 3),
        ("opponent who controls more lands than you", 1),
        ("player who controls the most creatures", 1),
        ("Bear and each land card in your graveyard", 2),
    ],
)
def test_what_is_counted(counted, number):
    on_the_board(f"You gain 1 life for each {counted}.", [20 + number])


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("an opponent controls three or more creatures", False),  # though they do together
        ("an opponent controls two or more creatures", True),
        ("each opponent controls a land", False),
        ("no opponent has more cards in hand than you", True),
        ("you have more life than each other player", False),
        ("you control three or more creatures with different powers", False),
        ("you control the creature with the greatest power or tied for the greatest power", False),
        ("the top card of your library is an Angel card", True),
        ("your library has no cards in it", False),
        ("there is an instant card and a sorcery card in your graveyard", False),
        ("it is your main phase", True),
        ("you have two or more opponents", True),
        ("you control two or more creatures that share a creature type", True),
        ("you control two or more creatures with the same name", False),
        ("your life total is greater than your starting life total", False),
        ("you haven't cast a creature spell this turn", True),
        ("no colored mana was spent to cast this spell", True),
    ],
)
def test_conditions(condition, holds):
    on_the_board(f"You gain 9 life if {condition}.", [29 if holds else 20])


@pytest.mark.parametrize(
    ("text", "lives"),
    [
        ("Mill three cards. Draw a card. You gain 1 life for each creature card milled this way.", [22]),
        (
            "Destroy all red creatures. Exile all Bears. You gain 1 life for each creature exiled this way.",
            [21],
        ),
        (
            "Destroy all creatures. For each creature destroyed this way, its controller gains 2 life.",
            [26, 34, 12],
        ),
        ("Each player discards their hand, then gains that much life.", [21, 30, 11]),
        ("Each opponent discards a card. Each opponent who can't loses 9 life.", [20, 21, 10]),
        (
            "Exile Forests. You gain 9 life if a land left the battlefield under your control this turn.",
            [29],
        ),
        (
            "Exile Mountains. Gain 9 life if a land left the battlefield under your control this turn.",
            [20],
        ),
        ("Mill two cards. You gain 9 life if you descended this turn.", [29]),
        (
            "Reveal the top two cards of your library. Gain 1 life for each land card revealed this way.",
            [21],
        ),
        ("If you have fewer than nine cards in hand, you gain life equal to the difference.", [28]),
    ],
)
def test_what_has_happened(text, lives):
    on_the_board(text, lives)


def test_the_rest_are_those_not_chosen():
    text = "Each opponent chooses a creature they control, then sacrifices the rest."
    objects = {GIANT: {"zone": "graveyard"}, ANGEL: {"zone": "battlefield"}}
    players = {"alice": {"hand": ["Probe"]}, "bob": {"battlefield": [GIANT, ANGEL]}}
    plays([card(text)], players, [CAST, RESOLVE | {"choices": [{"pick": [ANGEL]}]}], objects=objects)


@pytest.mark.parametrize(
    ("text", "refused", "allowed"),
    [
        (
            "For each opponent, exile up to one target creature that player controls.",
            [GIANT, BEAR],
            [GIANT, ANGEL],
        ),
        (
            "Exile any number of target creatures with total mana value 7 or less.",
            [GIANT, ANGEL],
            [BEAR, ANGEL],
        ),
        ("Exile two target creatures controlled by the same player.", [GIANT, ANGEL], [GIANT, BEAR]),
    ],
)
def test_targets_must_go_together(text, refused, allowed):
    players = {
        "alice": {"hand": ["Probe"]},
        "bob": {"battlefield": [GIANT, BEAR]},
        "carol": {"battlefield": [ANGEL]},
    }
    script = [CAST | {"targets": refused, "illegal": True}, CAST | {"targets": allowed}, RESOLVE]
    plays([card(text)], players, script, objects={name: {"zone": "exile"} for name in allowed})


def test_a_cost_can_hang_on_the_target():
    text = "This spell costs {9} less to cast if it targets a Giant.\nExile target creature."
    players = {"alice": {"hand": ["Probe"]}, "bob": {"battlefield": [GIANT, BEAR]}}
    script = [CAST | {"targets": [BEAR], "illegal": True}, CAST | {"targets": [GIANT]}, RESOLVE]
    plays([card(text, cost="{9}")], players, script, objects={GIANT: {"zone": "exile"}})


def test_resolutions_are_counted_for_each_turn():
    text = "{0}: You gain 9 life if this is the second time this ability has resolved this turn."
    twice = [{"activate": "Probe"}, {"activate": "Probe"}, RESOLVE]
    script = [*twice, *twice, {"advance": "main1", "turn": 2}, *twice]
    plays([card(text, "Artifact")], {"alice": {"battlefield": ["Probe"]}}, script, [38])


def test_last_turn_is_the_one_before_this():
    text = "At the beginning of each upkeep, if no spells were cast last turn, you gain 9 life."
    script = [
        CAST,
        RESOLVE,
        {"advance": "main1", "turn": 1},
        {"expect": {"players": {"alice": {"life": 20}}}},
    ]
    plays(
        [card(text, "Artifact")],
        {"alice": {"hand": ["Probe"]}},
        [*script, {"advance": "main1", "turn": 2}],
        [29],
    )


def test_the_mana_spent_on_another_spell():
    text = "Whenever you cast a spell, you gain life equal to the amount of mana spent to cast that spell."
    alice = {"battlefield": ["Probe", "2 Forest"], "hand": [BEAR]}
    plays([card(text, "Artifact")], {"alice": alice}, [{"cast": BEAR}, RESOLVE], [22])


def test_it_is_the_object_named_in_passing():
    text = "Discard this card: It deals 9 damage to each opponent."
    plays(
        [card(text, "Creature - Ox")],
        {"alice": {"hand": ["Probe"]}},
        [{"activate": "Probe"}, RESOLVE],
        [20, 11],
    )


def test_tokens_made_for_each_enter_together():
    watcher = card("Whenever one or more Bears enter, you gain 9 life.", "Artifact", "Watcher")
    text = "For each Bear you control, create a token that's a copy of it."
    alice = {"hand": ["Probe"], "battlefield": ["Watcher", f"2 {BEAR}"]}
    plays([card(text), watcher], {"alice": alice}, [CAST, RESOLVE], [29], count=[{"token": True, "is": 2}])


def test_where_a_spell_was_cast_from():
    watcher = card(
        "Whenever you cast a spell from anywhere other than your hand, you gain 9 life.",
        "Artifact",
        "Watcher",
    )
    cheaper = card("Spells you cast from your graveyard cost {3} less to cast.", "Artifact", "Cheaper")
    alice = {"battlefield": ["Watcher", "Cheaper"], "hand": ["Probe"]}
    script = [CAST, RESOLVE, CAST | {"costs": ["flashback"]}, RESOLVE]
    plays([card("You gain 1 life.\nFlashback {3}"), watcher, cheaper], {"alice": alice}, script, [31])


def test_a_ban_on_casting_from_a_zone():
    ban = card("Players can't cast spells from graveyards.", "Artifact", "Ban")
    alice = {"battlefield": ["Ban"], "hand": ["Probe"]}
    script = [CAST, RESOLVE, CAST | {"costs": ["flashback"], "illegal": True}]
    plays([card("You gain 1 life.\nFlashback {0}"), ban], {"alice": alice}, script, [21])


def test_one_of_those_found_and_the_other():
    text = "Search your library for two land cards, put one into your graveyard and the other into your hand."
    choices = [{"pick": ["Island", "Swamp"]}, {"pick": ["Swamp"]}]
    alice = {"hand": ["Probe"], "library": ["Island", "Swamp", "Forest"]}
    objects = {"Island": {"zone": "hand"}, "Swamp": {"zone": "graveyard"}}
    plays([card(text)], {"alice": alice}, [CAST, RESOLVE | {"choices": choices}], objects=objects)


def test_what_a_creature_is_attacking():
    text = "Whenever this creature attacks, it deals 9 damage to the player or planeswalker it's attacking."
    script = [{"attack": ["Probe"]}, RESOLVE]
    plays([card(text, "Creature - Ox")], {"alice": {"battlefield": ["Probe"]}}, script, [20, 11])
