"""Cards told apart, the two sides of a branch, ways to buy off an instruction, piles, tokens and counters."""

import pytest

from mtg_conformance.adapters.oracle import oracle_card
from mtg_conformance.cases import case_from_mapping
from mtg_oracle.errors import NotSupported
from support.invented import CAST, RESOLVE, card, plays

BEAR, GIANT = "Grizzly Bears", "Hill Giant"
YES, NO = {"may": True}, {"may": False}
TOP_THREE = "Look at the top three cards of your library. "


def pick(*names, **more):
    return {"pick": list(names), **more}


def resolves(text, players, *choices, lives=(), targets=(), **expect):
    alice = {"hand": ["Probe"], "library": [BEAR, "Shock", "Island", "Swamp"]} | players.get("alice", {})
    script = [CAST | ({"targets": list(targets)} if targets else {}), RESOLVE | {"choices": list(choices)}]
    plays([card(text)], players | {"alice": alice}, script, lives, **expect)


def alice_has(**zones):
    return {"count": [{"name": name, "zone": zone, "is": 1} for zone, name in zones.items()]}


def test_a_card_put_back_on_top_is_not_among_the_rest():
    text = TOP_THREE + "Put one of them on top of your library and the rest into your graveyard."
    left = {"Shock": {"zone": "library"}, BEAR: {"zone": "graveyard"}, "Island": {"zone": "graveyard"}}
    resolves(text, {}, pick("Shock"), objects=left)


def test_each_further_pick_is_among_what_is_left():
    text = TOP_THREE + "Put one of them on the bottom of your library, then exile one of them."
    resolves(text, {}, pick("Shock"), pick(BEAR, refuse=[["Shock"]]), **alice_has(exile=BEAR))


def test_an_opponents_pick_and_the_rest_go_apart():
    text = TOP_THREE + "An opponent chooses one of them. Exile that card and put the rest into your hand."
    resolves(text, {}, pick("Shock", by="bob"), **alice_has(exile="Shock", hand="Island"))


@pytest.mark.parametrize(("first", "second"), [([BEAR], ["Island"]), ([], ["Island"])])
def test_one_of_each_kind_may_be_taken(first, second):
    text = TOP_THREE + "You may put a creature card and/or a land card from among them into your hand."
    taken = {"count": [{"zone": "hand", "is": len(first + second)}]}
    resolves(text, {}, YES, pick(*first), pick(*second), **taken)


@pytest.mark.parametrize(("answer", "life"), [(YES, 25), (NO, 20)])
def test_a_card_that_is_only_looked_at_is_not_revealed_this_way(answer, life):
    text = (
        "Look at the top card of your library. You may reveal that card. "
        "If a creature card is revealed this way, you gain 5 life."
    )
    resolves(text, {}, answer, lives=[life])


def test_whoever_looks_at_another_library_orders_it():
    text = (
        "Look at the top two cards of target player's library, then put them back in any order. "
        "Each player mills a card."
    )
    order = {"order": ["Forest", "Murder"], "by": "alice"}
    bob = {"library": ["Murder", "Forest"]}
    resolves(text, {"bob": bob}, order, targets=["bob"], **alice_has(graveyard="Forest"))


@pytest.mark.parametrize(("mode", "taken"), [(1, BEAR), (2, "Shock")])
def test_one_pile_is_chosen_and_the_other_left(mode, taken):
    text = (
        "Reveal the top two cards of your library. An opponent separates those cards into two piles. "
        "Put one pile into your hand and the other into your graveyard."
    )
    cards = {each: {"zone": "hand" if each == taken else "graveyard"} for each in (BEAR, "Shock")}
    resolves(text, {}, pick(BEAR, by="bob"), {"modes": [mode], "by": "alice"}, objects=cards)


def test_a_second_option_is_open_after_the_first_is_declined():
    resolves("You may draw a card, then you may gain 3 life.", {}, NO, YES, lives=[23])


@pytest.mark.parametrize(("buried", "zone"), [(BEAR, "battlefield"), (GIANT, "hand")])
def test_a_closing_condition_and_its_otherwise_speak_of_the_card_as_it_was(buried, zone):
    text = (
        "Return target creature card from your graveyard to the battlefield if its mana value is 2 or less. "
        "Otherwise, put it into your hand."
    )
    resolves(
        text,
        {"alice": {"graveyard": [buried], "library": []}},
        targets=[buried],
        objects={buried: {"zone": zone}},
    )


@pytest.mark.parametrize(("life", "zone"), [(20, "hand"), (5, "battlefield")])
def test_instead_replaces_the_one_move_and_leaves_the_search(life, zone):
    text = (
        "Search your library for a creature card, put it into your hand, then shuffle. "
        "If you have 5 or less life, put that card onto the battlefield instead."
    )
    resolves(text, {"alice": {"life": life}}, pick(BEAR), lives=[life], objects={BEAR: {"zone": zone}})


def test_only_those_who_do_not_pay_suffer():
    players = {"bob": {"battlefield": ["Forest"]}, "carol": {"battlefield": ["Plains"]}}
    answers = (YES | {"by": "bob"}, NO | {"by": "carol"})
    resolves("Each opponent loses 4 life unless they pay {1}.", players, *answers, lives=[20, 20, 16])


@pytest.mark.parametrize(("answer", "lives"), [(YES, [20, 17]), (NO, [27, 20])])
def test_an_offer_to_any_opponent(answer, lives):
    text = "Any opponent may have Probe deal 3 damage to them. If no one does, you gain 7 life."
    resolves(text, {}, answer, lives=lives)


def test_another_player_takes_a_keyword_action_as_their_own():
    clue = {"count": [{"name": "Clue", "controller": "bob", "is": 2}]}
    resolves("Target player investigates twice.", {}, targets=["bob"], **clue)


def test_a_counter_of_the_chosen_kind_is_moved():
    alice = {"battlefield": [{"card": BEAR, "counters": {"+1/+1": 1, "charge": 1}}, GIANT], "library": []}
    moved = {BEAR: {"counters": {"+1/+1": 1}}, GIANT: {"counters": {"charge": 1}}}
    text = "Move a counter from target creature onto another target creature."
    resolves(text, {"alice": alice}, {"option": "charge"}, targets=[BEAR, GIANT], objects=moved)


def test_a_tokens_size_may_be_defined_by_its_ability():
    text = (
        "Create a green Treefolk creature token with "
        '"This token\'s power and toughness are each equal to the number of lands you control."'
    )
    alice = {"battlefield": ["3 Forest"]}
    resolves(text, {"alice": alice}, count=[{"name": "Treefolk", "pt": "3/3", "is": 1}])


def test_a_base_size_is_taken_from_another_creature():
    text = (
        "Change target creature's base power and toughness to another target creature's power and toughness."
    )
    alice = {"battlefield": [BEAR, GIANT], "library": []}
    resolves(text, {"alice": alice}, targets=[BEAR, GIANT], objects={BEAR: {"pt": "3/3"}})


@pytest.mark.parametrize(("library", "life"), [([BEAR, GIANT], 23), ([BEAR], 20)])
def test_when_you_do_needs_all_the_cards_milled(library, life):
    resolves("Mill two cards. When you do, you gain 3 life.", {"alice": {"library": library}}, lives=[life])


@pytest.mark.parametrize(("library", "life"), [([GIANT], 24), (["Island"], 20)])
def test_a_reflexive_ability_may_ask_what_was_discarded(library, life):
    text = (
        "Draw a card, then discard a card. "
        "When you discard a nonland card this way, you gain life equal to that card's mana value."
    )
    resolves(text, {"alice": {"library": library}}, lives=[life])


def test_that_card_is_the_one_picked_after_the_rest_have_gone():
    text = TOP_THREE + (
        "Exile one of them. Put the rest into your graveyard. You gain life equal to that card's mana value."
    )
    resolves(text, {}, pick(BEAR), lives=[22])


def test_a_card_that_is_not_cast_goes_with_those_not_cast():
    text = (
        "Reveal cards from the top of your library until you reveal an instant card. "
        "You may cast that card without paying its mana cost. "
        "Put all revealed cards not cast this way into your graveyard."
    )
    resolves(text, {}, NO, objects={"Shock": {"zone": "graveyard"}, BEAR: {"zone": "graveyard"}})


@pytest.mark.parametrize(
    "text",
    [
        "Create a green Treefolk creature token.",
        "Create a colorless artifact token.",
        "Each player may draw a card and create a Food token. If they do, you gain 1 life.",
        "Put one pile into your hand and the other into your graveyard.",
    ],
)
def test_what_lacks_a_sure_meaning_is_not_read(text):
    position = {"cards": [card(text)], "players": {"alice": {"hand": ["Probe"]}, "bob": {}}}
    objects = case_from_mapping(position, need_expectation=False).position["objects"]
    with pytest.raises(NotSupported):
        oracle_card(next(each["card"] for each in objects if each["card"]["name"] == "Probe"))
