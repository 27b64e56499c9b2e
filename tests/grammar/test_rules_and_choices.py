"""Rules for players and the game, prevention that does more, choices of cost and mode, and tokens."""

import pytest

from support.invented import CAST, RESOLVE, card, plays

BEAR, GIANT = "Grizzly Bears", "Hill Giant"
BLAST = card("Blast deals 5 damage to any target.", name="Blast")
SPRAY = card("Spray deals 5 damage to each player.", name="Spray")


def blast(target, **more):
    return {"cast": "Blast", "targets": [target]} | more


def test_a_player_with_protection_is_neither_targeted_nor_damaged():
    text = "You gain protection from everything until end of turn."
    script = [CAST, RESOLVE, blast("alice", illegal=True), {"cast": "Spray"}, RESOLVE]
    plays([card(text), BLAST, SPRAY], {"alice": {"hand": ["Probe", "Blast", "Spray"]}}, script, [20, 15])


def test_you_and_your_permanents_gain_hexproof():
    players = {"alice": {"hand": ["Probe"], "battlefield": [BEAR]}, "bob": {"hand": ["Blast"]}}
    script = [CAST, RESOLVE, {"pass": "alice"}, blast("alice", illegal=True), blast(BEAR, illegal=True)]
    plays([card("You and Bears you control gain hexproof until end of turn."), BLAST], players, script)


def test_what_was_prevented_is_an_amount():
    text = (
        "Prevent the next 3 damage that would be dealt to you this turn. "
        "You gain life equal to the damage prevented this way."
    )
    script = [CAST, RESOLVE, blast("alice"), RESOLVE]
    plays([card(text), BLAST], {"alice": {"hand": ["Probe", "Blast"]}}, script, [21])


@pytest.mark.parametrize(
    "words",
    ["prevent that damage and put that many hay counters on it", "put that many hay counters on it instead"],
)
def test_counters_in_place_of_damage(words):
    ox = card(f"If damage would be dealt to this creature, {words}.", "Creature - Ox")
    alice = {"hand": ["Blast"], "battlefield": ["Probe"]}
    plays(
        [ox, BLAST], {"alice": alice}, [blast("Probe"), RESOLVE], objects={"Probe": {"counters": {"hay": 5}}}
    )


def test_only_the_first_spell_is_cheaper():
    cheaper = card(
        "The first instant spell you cast each turn costs {9} less to cast.", "Artifact", "Cheaper"
    )
    script = [CAST, RESOLVE, CAST | {"illegal": True}]
    alice = {"hand": ["2 Probe"], "battlefield": ["Cheaper"]}
    plays([card("You gain 1 life.", cost="{9}"), cheaper], {"alice": alice}, script, [21])


def test_the_next_spell_is_copied_twice():
    text = "When you next cast an instant spell this turn, copy it twice."
    script = [CAST, RESOLVE, {"cast": "Spray"}, RESOLVE, blast("bob"), RESOLVE]
    players = {"alice": {"hand": ["Probe", "Blast", "Spray"]}, "bob": {"life": 30}}
    plays([card(text), BLAST, SPRAY], players, script, [5, 10])


@pytest.mark.parametrize(("hand", "choices", "life"), [([], [], 11), ([BEAR], [{"modes": [1]}], 20)])
def test_one_of_two_additional_costs(hand, choices, life):
    text = "As an additional cost to cast this spell, discard a card or pay 9 life.\nScry 0."
    script = [CAST | ({"choices": choices} if choices else {}), RESOLVE]
    plays([card(text)], {"alice": {"hand": ["Probe", *hand]}}, script, [life])


@pytest.mark.parametrize(("creature", "life"), [(BEAR, 23), (GIANT, 20)])
def test_more_modes_on_a_condition(creature, life):
    text = "Choose one. If you control a Bear, choose both instead.\n• You gain 1 life.\n• You gain 2 life."
    script = [CAST | {"modes": [1, 2]}, RESOLVE] if life > 20 else [CAST | {"modes": [1, 2], "illegal": True}]
    plays([card(text)], {"alice": {"hand": ["Probe"], "battlefield": [creature]}}, script, [life])


def test_a_mode_is_chosen_only_once():
    text = "{0}: Choose one that hasn't been chosen —\n• You gain 1 life.\n• You gain 2 life."
    first = {"activate": "Probe", "modes": [1]}
    script = [first, first | {"illegal": True}, {"activate": "Probe", "modes": [2]}, RESOLVE]
    plays([card(text, "Artifact")], {"alice": {"battlefield": ["Probe"]}}, script, [23])


def test_tokens_of_two_kinds_enter_together_and_are_doubled():
    text = (
        "Whenever one or more tokens enter, you gain 9 life.\n"
        "If one or more tokens would be created, twice that many of those tokens are created instead."
    )
    cards = [card("Create a Junk token and a Lander token."), card(text, "Artifact", "Watcher")]
    alice = {"hand": ["Probe"], "battlefield": ["Watcher"]}
    plays(cards, {"alice": alice}, [CAST, RESOLVE], [29], count=[{"token": True, "is": 4}])


def test_a_debt_that_is_not_paid():
    text = "At the beginning of the next end step, pay {9}. If you don't, you lose 9 life."
    plays([card(text)], {"alice": {"hand": ["Probe"]}}, [CAST, RESOLVE, {"advance": "end"}, RESOLVE], [11])


def test_no_more_than_so_many_draws():
    cards = [
        card("Draw nine cards."),
        card("Each player can't draw more than two cards each turn.", "Artifact", "Ban"),
    ]
    alice = {"hand": ["Probe"], "battlefield": ["Ban"]}
    plays(cards, {"alice": alice}, [CAST, RESOLVE], count=[{"zone": "hand", "owner": "alice", "is": 2}])
