"""Casting from elsewhere, libraries, mana that goes by other objects, and further triggers."""

import pytest

from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_conformance.cases import case_from_mapping
from support.invented import CAST, RESOLVE, card, plays
from support.library import result_of

BEAR, GIANT = "Grizzly Bears", "Hill Giant"
GIFT = card("You gain 9 life.", name="Gift", cost="{5}")
YES = {"may": True}


def resolving(*choices):
    return RESOLVE | {"choices": list(choices)}


def zones(**where):
    return {name.replace("_", " "): {"zone": zone} for name, zone in where.items()}


def test_only_the_top_card_and_only_of_the_kinds_named():
    text = "You may play lands and cast Bear spells from the top of your library."
    alice = {"battlefield": ["Probe", "7 Forest"], "library": ["Island", BEAR, "Gift"]}
    script = [{"cast": BEAR, "illegal": True}, {"play": "Island"}, {"cast": BEAR}, RESOLVE]
    script.append({"cast": "Gift", "illegal": True})
    plays(
        [card(text, "Artifact"), GIFT], {"alice": alice}, script, objects=zones(Grizzly_Bears="battlefield")
    )


def test_a_permission_for_a_zone_takes_in_what_comes_later():
    text = "Until end of turn, you may play lands from your graveyard. Mill a card."
    alice = {"hand": ["Probe"], "library": ["Island"]}
    plays(
        [card(text)],
        {"alice": alice},
        [CAST, RESOLVE, {"play": "Island"}],
        objects=zones(Island="battlefield"),
    )


def test_once_during_each_of_your_turns():
    text = "Once during each of your turns, you may cast an instant spell from your graveyard."
    alice = {"battlefield": ["Probe", "10 Forest"], "graveyard": ["Gift"]}
    script = [{"cast": "Gift"}, RESOLVE, {"cast": "Gift", "illegal": True}]
    plays([card(text, "Artifact"), GIFT], {"alice": alice}, script, [29])


def test_a_card_may_be_played_for_free_later_in_the_turn():
    text = (
        "Exile the top card of your library. Until end of turn, you may play it without paying its mana cost."
    )
    alice = {"hand": ["Probe"], "library": ["Gift"]}
    plays([card(text), GIFT], {"alice": alice}, [CAST, RESOLVE, {"cast": "Gift"}, RESOLVE], [29])


def test_a_spell_cast_at_once_is_exiled_afterwards():
    text = (
        "You may cast an instant spell from your hand without paying its mana cost. "
        "If that spell would be put into a graveyard, exile it instead."
    )
    alice = {"hand": ["Probe", "Gift", BEAR]}
    plays([card(text), GIFT], {"alice": alice}, [CAST, resolving(YES)], [29], objects=zones(Gift="exile"))


def test_the_copy_of_a_card_is_cast():
    text = (
        "Exile target card from a graveyard and copy it. You may cast the copy without paying its mana cost."
    )
    script = [CAST | {"targets": ["Gift"]}, resolving(YES)]
    alice = {"hand": ["Probe"], "graveyard": ["Gift"]}
    plays([card(text), GIFT], {"alice": alice}, script, [29], objects=zones(Gift="exile"))


def test_revealing_until_stops_at_the_first_that_fits():
    text = (
        "Reveal cards from the top of your library until you reveal a Bear card. "
        "Put that card into your hand and the rest into your graveyard."
    )
    alice = {"hand": ["Probe"], "library": ["Island", BEAR, GIANT]}
    objects = zones(Island="graveyard", Grizzly_Bears="hand", Hill_Giant="library")
    plays([card(text)], {"alice": alice}, [CAST, RESOLVE], objects=objects)


def test_several_cards_go_on_top_in_their_owners_order():
    text = "Put two cards from your hand on top of your library in any order, then mill a card."
    script = [CAST, resolving({"order": [GIANT, BEAR]})]
    objects = zones(Hill_Giant="graveyard", Grizzly_Bears="library")
    plays([card(text)], {"alice": {"hand": ["Probe", BEAR, GIANT]}}, script, objects=objects)


@pytest.mark.parametrize(
    ("text", "picks"),
    [
        ("Search your library for a Bear card and a Giant card and exile them.", [[BEAR], [GIANT]]),
        ("Search your library for any number of creature cards and exile them.", [[BEAR, GIANT]]),
        (
            "Draw two cards. Discard up to nine cards. Exile all creature cards from your graveyard.",
            [[BEAR, GIANT]],
        ),
    ],
)
def test_several_are_picked(text, picks):
    script = [CAST, resolving(*({"pick": each} for each in picks))]
    alice = {"hand": ["Probe"], "library": [BEAR, GIANT, "Island"]}
    plays([card(text)], {"alice": alice}, script, objects=zones(Hill_Giant="exile", Grizzly_Bears="exile"))


def test_a_search_of_another_players_zones():
    text = "Search target player's graveyard, hand, and library for up to two Bear cards and exile them."
    players = {"alice": {"hand": ["Probe"]}, "bob": {"hand": [BEAR]}}
    script = [CAST | {"targets": ["bob"]}, resolving({"pick": [BEAR]})]
    plays([card(text)], players, script, objects=zones(Grizzly_Bears="exile"))


@pytest.mark.parametrize(("theirs", "works"), [("Forest", True), ("Island", False), ("Probe", False)])
def test_mana_that_another_land_could_produce(theirs, works):
    text = "{T}: Add one mana of any type that a land an opponent controls could produce."
    players = {
        "alice": {"battlefield": ["Probe"], "hand": ["Llanowar Elves"]},
        "bob": {"battlefield": [theirs]},
    }
    cast = {"cast": "Llanowar Elves"} | ({} if works else {"illegal": True})
    plays([card(text, "Land", cost="")], players, [cast], stack=int(works))


def test_a_copy_triggers_as_a_cast_does():
    watcher = card("Whenever you cast or copy a spell, you gain 9 life.", "Artifact", "Watcher")
    text = "When you cast this spell, copy it.\nYou gain 1 life."
    script = [CAST | {"choices": [{"order": [{"ability": "Probe"}, {"ability": "Watcher"}]}]}, RESOLVE]
    plays([card(text), watcher], {"alice": {"hand": ["Probe"], "battlefield": ["Watcher"]}}, script, [40])


@pytest.mark.parametrize(("others", "life"), [([BEAR], 20), ([BEAR, GIANT], 29)])
def test_attacking_with_enough_others(others, life):
    text = "Whenever this creature and at least two other creatures attack, you gain 9 life."
    alice = {"battlefield": ["Probe", BEAR, GIANT]}
    plays([card(text, "Creature - Ox")], {"alice": alice}, [{"attack": ["Probe", *others]}, RESOLVE], [life])


ERRAND = {
    "name": "Page // Errand",
    "layout": "adventure",
    "faces": [
        card("Flying", "Creature - Ox", "Page", cost="{5}"),
        card("You gain 9 life.", "Sorcery - Adventure", "Errand", cost="{1}"),
    ],
}


def test_a_second_permission_serves_where_the_price_of_the_first_cannot_be_paid():
    leave = "You may cast spells from the top of your library."
    life = "If you cast a spell this way, pay life equal to its mana value rather than pay its mana cost."
    cards = [card(leave, "Artifact"), card(f"{leave} {life}", "Artifact", "Tower"), GIFT]
    alice = {"battlefield": ["Probe", "Tower"], "library": ["Gift"]}
    plays(cards, {"alice": alice}, [{"cast": "Gift"}, RESOLVE], [24])


def test_a_way_to_cast_that_is_granted_to_sorceries_reaches_an_adventure():
    text = "Instant and sorcery cards in your graveyard have retrace."
    alice = {"battlefield": ["Probe", "5 Forest"], "hand": ["Island"], "graveyard": ["Page"]}
    script = [{"cast": "Page", "costs": ["retrace"], "illegal": True}]
    script += [{"cast": "Errand", "costs": ["retrace"]}, RESOLVE]
    plays([card(text, "Artifact"), ERRAND], {"alice": alice}, script, [29])


def test_a_cheap_spell_may_be_the_adventure_of_a_dear_card():
    alice = {"battlefield": ["4 Plains"], "hand": ["Sram's Expertise", "Page"]}
    plays([ERRAND], {"alice": alice}, [{"cast": "Sram's Expertise"}, resolving(YES)], [29])


@pytest.mark.parametrize(
    "text",
    [
        "Exile a Bear card from each graveyard.",
        "Exile the top card of your library. If it's a Bear spell, you gain 9 life.",
    ],
)
def test_what_would_be_misread_is_unsupported(text):
    case = {"cards": [card(text)], "players": {"alice": {"hand": ["Probe"]}, "bob": {}}, "script": [CAST]}
    result = result_of(case_from_mapping(case | {"expect": {"stack": 1}}), OracleAdapter())
    assert result.verdict == "unsupported"
