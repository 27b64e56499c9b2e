"""Wordings that have an easy wrong reading: each is played as it is meant, or is not read."""

import pytest

from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_conformance.cases import case_from_mapping
from mtg_oracle import vocabulary as v
from mtg_oracle.errors import NotSupported
from mtg_oracle.grammar import read_card
from support.invented import CAST, RESOLVE, card, plays
from support.library import result_of

BEAR, GIANT = "Grizzly Bears", "Hill Giant"


def read(text):
    return read_card(v.Card("Probe", (v.Face("Probe", "Enchantment", "{1}"),)), [text])


@pytest.mark.parametrize(
    ("text", "plain", "doubtful"),
    [
        ("{1}: Tap target % creature.", "artifact or enchantment", "Shrine or enchantment"),
        ("{1}: Look at the top six cards of your library. % two of them into your hand and the rest into "
         "your graveyard.", "Put", "You may put"),
        ("{1}: You may cast target card from your graveyard. If % spell cast this way would be put into "
         "your graveyard, exile it instead.", "a", "a creature"),
        ("{1}: You may cast a creature spell from % graveyard.", "your", "each opponent's"),
        ("Whenever you play a land or cast a spell%, scry 3.", "", " from exile"),
        ("%{1}: Exile target land.\n{2}: Put each card exiled with this enchantment into its owner's hand.",
         "", "As an additional cost to cast this spell, exile a land you control.\n"),
        ("{1}: Exile the top six cards of your library. Put the exiled % into your hand.",
         "cards", "land and creature cards"),
        ("{1}: % and you gain that much life.", "Target player loses 7 life",
         "This enchantment deals 7 damage to target player"),
        ("{1}: Reveal cards from the top of your library until you reveal four land cards. Put % land cards "
         "into your hand, then put the rest into your graveyard.", "those", "any number of those"),
        ("{1}: Mill a card. You lose 7 life if you control a Bear. Otherwise, each opponent loses % life.",
         "7", "that much"),
        ("{1}: Destroy target permanent. If a Bear was destroyed this way, its controller gains 7 life. "
         "Otherwise, % 2 life.", "you gain", "its controller gains"),
        ("{1}: If you control a Bear, create four 2/4 white Ox creature tokens. %Otherwise, create two of "
         "those tokens.", "", 'They have "{1}: Scry 3." '),
        ("Each Ox you control enters with an additional +1/+1 counter on it if its mana value is 2 or less.%",
         "", " Otherwise, it enters with two additional +1/+1 counters on it."),
        ("{1}: Exile target Ox card from your graveyard%.", "", " with a hoof counter on it"),
        ("{1}: % all Oxen. You gain life equal to their total power.", "Tap", "Destroy"),
        ("{1}: You gain 3 life for each Ox you % that dealt damage to a player this turn.",
         "control", "controlled"),
    ],
)  # fmt: skip
def test_the_doubtful_wording_is_not_read(text, plain, doubtful):
    assert read(text.replace("%", plain)).faces[0].abilities
    with pytest.raises(NotSupported):
        read(text.replace("%", doubtful))


def test_a_revealed_card_counts_after_it_has_moved():
    text = (
        "Reveal cards from the top of your library until you reveal a Bear card. Put that card into your "
        "hand. You gain life equal to the number of cards revealed this way."
    )
    plays([card(text)], {"alice": {"hand": ["Probe"], "library": [GIANT, BEAR]}}, [CAST, RESOLVE], [22])


def test_a_card_was_revealed_though_it_is_discarded_since():
    text = (
        "Target opponent reveals each Bear card in their hand. You choose a card revealed this way. That "
        "player discards that card. If they didn't reveal a card this way, you gain 7 life."
    )
    for held, life in ((BEAR, 20), (GIANT, 27)):
        players = {"alice": {"hand": ["Probe"]}, "bob": {"hand": [held]}}
        plays([card(text)], players, [CAST | {"targets": ["bob"]}, RESOLVE], [life])


def test_each_of_several_targets_counts_their_own():
    text = "Any number of target players each gain life equal to the number of cards in their graveyard."
    players = {"alice": {"hand": ["Probe"], "graveyard": [BEAR]}, "bob": {"graveyard": ["3 Island"]}}
    plays([card(text)], players, [CAST | {"targets": ["alice", "bob"]}, RESOLVE], [21, 23])


def test_the_greatest_among_some_is_one_of_them():
    text = "Exile a creature with the least power among creatures your opponents control."
    players = {"alice": {"hand": ["Probe"], "battlefield": ["Glory Seeker"]}, "bob": {"battlefield": [BEAR]}}
    plays([card(text)], players, [CAST, RESOLVE], objects={BEAR: {"zone": "exile"}})


def test_what_is_exiled_instead_of_dying_is_not_exiled_this_way():
    text = (
        "Each player exiles all Bear cards from their graveyard, then sacrifices all Giants they control, "
        "then puts all cards they exiled this way onto the battlefield."
    )
    void = card("If a Giant would die, exile it instead.", "Enchantment", "Void")
    alice = {"hand": ["Probe"], "graveyard": [BEAR], "battlefield": [GIANT, "Void"]}
    objects = {GIANT: {"zone": "exile"}, BEAR: {"zone": "battlefield"}}
    plays([card(text), void], {"alice": alice}, [CAST, RESOLVE], objects=objects)


def test_one_object_that_is_targeted_twice_is_the_only_target():
    watcher = card("Whenever you cast a spell that targets only this creature, you gain 7 life.", "Creature")
    twice = card("Tap target creature. Untap target creature.", name="Twice")
    alice = {"battlefield": ["Probe", BEAR], "hand": ["Twice"]}
    for second, life in (("Probe", 27), (BEAR, 20)):
        script = [{"cast": "Twice", "targets": ["Probe", second]}, RESOLVE]
        plays([watcher, twice], {"alice": alice}, script, [life])


def test_a_second_that_much_is_the_same_as_the_first():
    text = "Whenever you gain life, discard your hand, then draw that many cards and lose that much life."
    cards = [card(text, "Enchantment", "Churn"), card("You gain 9 life.")]
    alice = {"battlefield": ["Churn"], "hand": ["Probe", BEAR, GIANT]}
    plays(cards, {"alice": alice}, [CAST, RESOLVE], [27])


def test_a_subtype_before_or_needs_no_more_than_itself():
    text = "You may cast an Equipment or artifact creature spell from your graveyard."
    alice = {"hand": ["Probe"], "graveyard": ["Yoke"]}
    script = [CAST, RESOLVE | {"choices": [{"may": True}]}]
    cards = [card("When this enchantment enters, " + text.replace("You", "you"), "Enchantment")]
    cards.append(card("", "Artifact - Equipment", "Yoke"))
    plays(cards, {"alice": alice}, script, objects={"Yoke": {"zone": "battlefield"}})


def test_several_opponents_with_a_choice_of_ways_out_are_unsupported():
    text = "Each opponent loses 7 life unless they sacrifice a land or discard a card."
    players = {"alice": {"hand": ["Probe"]}, "bob": {}}
    plays([card(text)], players, [CAST, RESOLVE], [20, 13])
    case = {"cards": [card(text)], "players": players | {"carol": {}}, "script": [CAST, RESOLVE]}
    result = result_of(case_from_mapping(case | {"expect": {"others": "any", "stack": []}}), OracleAdapter())
    assert result.verdict == "unsupported"


def test_other_than_enchanted_creature_leaves_out_only_its_own():
    text = "Enchant creature\n{0}: Tap target creature other than enchanted creature."
    cards = [card(text, "Enchantment - Aura"), card("Enchant creature", "Enchantment - Aura", "Halo")]
    board = [BEAR, GIANT, {"card": "Probe", "attached_to": BEAR}, {"card": "Halo", "attached_to": GIANT}]
    use = {"activate": "Probe"}
    script = [use | {"targets": [BEAR], "illegal": True}, use | {"targets": [GIANT]}, RESOLVE]
    plays(cards, {"alice": {"battlefield": board}}, script, objects={GIANT: {"tapped": True}})


def test_a_card_type_can_be_left_out_of_a_choice():
    (ability,) = read("As this enchantment enters, choose a card type other than land.").faces[0].abilities
    assert ability.effects == (v.Decide("card_type", but=("Land",)),)


def test_otherwise_after_a_closing_if_takes_in_a_refusal():
    text = (
        "Reveal the top card of your library. You may put that card onto the battlefield if it's a Bear "
        "card. Otherwise, exile that card."
    )
    script = [CAST, RESOLVE | {"choices": [{"may": False}]}]
    alice = {"hand": ["Probe"], "library": [BEAR]}
    plays([card(text)], {"alice": alice}, script, objects={BEAR: {"zone": "exile"}})


def test_it_is_nothing_after_an_option_that_is_declined():
    text = (
        "Exile the top two cards of your library. You may put a Bear card exiled this way onto the "
        "battlefield. Return it to your hand."
    )
    script = [CAST, RESOLVE | {"choices": [{"may": False}]}]
    alice = {"hand": ["Probe"], "library": [BEAR, GIANT]}
    plays([card(text)], {"alice": alice}, script, objects={GIANT: {"zone": "exile"}})


@pytest.mark.parametrize("order", [["Gift", "Sack"], ["Sack", "Gift"]])
def test_a_card_that_never_reached_the_graveyard_is_not_taken_from_it(order):
    sack = card("Whenever you discard a card, exile that card from your graveyard.", "Artifact", "Sack")
    cards = [sack, card("Discard your hand."), card("You gain 9 life.\nMadness {0}", name="Gift")]
    alice = {"battlefield": ["Sack"], "hand": ["Probe", "Gift"]}
    plays(cards, {"alice": alice}, [CAST, RESOLVE | {"choices": [{"order": order}, {"may": True}]}], [29])
    alice["hand"] = ["Probe", BEAR]
    plays(cards, {"alice": alice}, [CAST, RESOLVE], objects={BEAR: {"zone": "exile"}})


def test_what_was_put_into_a_graveyard_counts_though_it_is_no_longer_there():
    text = (
        "Create a 2/4 white Ox creature token. Destroy all creatures. Exile all graveyards. You gain 3 life "
        "for each creature put into your graveyard from the battlefield this turn."
    )
    players = {"alice": {"hand": ["Probe"], "battlefield": [BEAR]}, "bob": {"battlefield": [GIANT]}}
    plays([card(text)], players, [CAST, RESOLVE], [26])


@pytest.mark.parametrize(
    "grant", ['Create a 2/4 white Ox creature token with "%"', 'Lands you control have "%"']
)
def test_a_name_in_a_granted_ability_is_the_givers(grant):
    text = grant.replace("%", "{T}: You gain 3 life for each card named Probe in your graveyard.")
    found = read("{1}: " + text if text.startswith("Create") else text)
    assert {it.named for it in v.walk(found) if isinstance(it, v.Filter)} - {None} == {"Probe"}


def test_an_attacker_counts_after_it_has_died():
    text = "Destroy all Bears. You gain 3 life for each creature that attacked this turn."
    players = {"alice": {"hand": ["Probe"], "battlefield": [BEAR, GIANT, "Gray Ogre"]}}
    plays([card(text)], players, [{"attack": {BEAR: "bob", GIANT: "bob"}}, CAST, RESOLVE], [26])


def test_a_player_has_been_attacked_though_the_attacker_is_gone():
    text = "Destroy all Bears. You gain 3 life if you've been attacked this step."
    players = {"alice": {"battlefield": [BEAR]}, "bob": {"hand": ["Probe"]}}
    script = [{"attack": {BEAR: "bob"}}, {"pass": "alice"}, CAST | {"by": "bob"}, RESOLVE]
    plays([card(text)], players, script, [20, 23])


def test_the_exiled_card_is_not_one_that_was_exiled_instead_of_dying():
    text = "Exile the top card of your library. Sacrifice a creature. Put the exiled card into your hand."
    void = card("If a creature would die, exile it instead.", "Enchantment", "Void")
    players = {"alice": {"hand": ["Probe"], "battlefield": ["Void", BEAR], "library": [GIANT]}}
    zones = {BEAR: {"zone": "exile"}, GIANT: {"zone": "hand"}}
    plays([card(text), void], players, [CAST, RESOLVE], objects=zones)


def test_an_adventure_is_not_cast_from_the_graveyard_of_another():
    text = "When this creature dies, you may cast it from your graveyard as an Adventure until end of turn."
    faces = [card(text, "Creature", pt="0/0"), card("You gain 2 life.", "Sorcery - Adventure", "Errand")]
    adventurer = {"name": "Probe // Errand", "layout": "adventure", "faces": faces}
    players = {"alice": {"battlefield": [{"card": "Probe", "owner": "bob"}]}}
    plays([adventurer], players, [RESOLVE, {"cast": "Errand", "by": "alice", "illegal": True}], [20])
