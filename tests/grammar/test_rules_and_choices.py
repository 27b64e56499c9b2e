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


@pytest.mark.parametrize(("costs", "target"), [([], BEAR), (["kicker"], GIANT)])
def test_a_kicked_spell_has_another_target_instead(costs, target):
    text = "Kicker {0}\nExile target Bear. If this spell was kicked, exile target Giant instead."
    cast, wrong = CAST | {"costs": costs}, BEAR if costs else GIANT
    script = [cast | {"targets": [wrong], "illegal": True}, cast | {"targets": [target]}, RESOLVE]
    alice = {"hand": ["Probe"], "battlefield": [BEAR, GIANT]}
    plays([card(text)], {"alice": alice}, script, objects={target: {"zone": "exile"}})


def test_a_target_is_changed():
    text = "Change the target of target spell with a single target."
    script = [blast("alice"), CAST | {"targets": ["Blast"]}, RESOLVE]
    plays([card(text), BLAST], {"alice": {"hand": ["Probe", "Blast"]}}, script, [20, 15])


def test_each_player_may_pick_none():
    text = "Each player may discard a card. Each player who doesn't loses 9 life."
    script = [CAST, RESOLVE | {"choices": [{"pick": []}, {"pick": [GIANT]}]}]
    plays([card(text)], {"alice": {"hand": ["Probe", BEAR]}, "bob": {"hand": [GIANT]}}, script, [11, 20])


def test_unless_one_of_two_things_is_done():
    text = "You lose 9 life unless you discard a card or sacrifice a land."
    script = [CAST, RESOLVE | {"choices": [{"may": True}]}]
    alice = {"hand": ["Probe"], "battlefield": ["Forest"]}
    plays([card(text)], {"alice": alice}, script, [20], objects={"Forest": {"zone": "graveyard"}})


def test_each_further_target_costs_more():
    text = (
        "This spell costs {G} more to cast for each target beyond the first.\nTap up to two target creatures."
    )
    script = [CAST | {"targets": [BEAR, GIANT], "illegal": True}, CAST | {"targets": [BEAR]}]
    plays([card(text)], {"alice": {"hand": ["Probe"], "battlefield": [BEAR, GIANT]}}, script, stack=1)


def test_the_first_draw_of_the_draw_step_is_spared():
    text = "Whenever you draw a card except the first one you draw in each of your draw steps, gain 9 life."
    cards = [card("Draw a card."), card(text, "Artifact", "Watcher")]
    script = [{"advance": "draw", "turn": 2}, CAST, RESOLVE]
    plays(cards, {"alice": {"hand": ["Probe"], "battlefield": ["Watcher"]}}, script, [29])


def test_entering_causes_nothing_to_trigger():
    ox = card(
        "Oxen entering don't cause abilities to trigger.\nWhen this creature enters, you gain 9 life.",
        "Creature - Ox",
    )
    plays([ox], {"alice": {"hand": ["Probe"]}}, [CAST, RESOLVE], [20])


def test_mana_that_stays_for_the_turn():
    text = "Add {G}{G}. Until end of turn, you don't lose this mana as steps and phases end."
    script = [CAST, RESOLVE, {"advance": "main2"}, {"cast": BEAR}]
    plays([card(text)], {"alice": {"hand": ["Probe", BEAR]}}, script, stack=1)


def test_casting_only_when_a_sorcery_could_be():
    ban = card("Each player can cast spells only any time they could cast a sorcery.", "Artifact", "Ban")
    script = [blast("bob"), {"cast": "Spray", "illegal": True}, RESOLVE]
    plays(
        [ban, BLAST, SPRAY], {"alice": {"hand": ["Blast", "Spray"], "battlefield": ["Ban"]}}, script, [20, 15]
    )
