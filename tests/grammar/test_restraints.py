"""What cannot or must be done, what is done as though something were otherwise, and what is granted."""

import pytest

from support.invented import CAST, RESOLVE, card, plays

BEAR = "Grizzly Bears"
NO = {"illegal": True}


def law(text):
    return card(text, "Enchantment", name="Law")


@pytest.mark.parametrize(("walk", "life"), [("islandwalk", 20), ("swampwalk", 19)])
def test_one_kind_of_landwalk_is_ignored(walk, life):
    cards = [
        law("Creatures with islandwalk can be blocked as though they didn't have islandwalk."),
        card(walk.capitalize(), "Creature"),
    ]
    players = {"alice": {"battlefield": ["Probe", "Law"]}, "bob": {"battlefield": [BEAR, "Island", "Swamp"]}}
    block = {"block": {BEAR: "Probe"}} if life == 20 else {"block": {}, "refuse": [{BEAR: "Probe"}]}
    script = [{"attack": ["Probe"]}, block, {"advance": "main2"}]
    plays(cards, players, script, [20, life])


def test_hexproof_is_ignored():
    text = (
        "Creatures your opponents control can be the targets of spells and abilities you control "
        "as though they didn't have hexproof."
    )
    cards = [law(text), card("Destroy target creature."), card("Hexproof", "Creature", name="Shy")]
    players = {"alice": {"battlefield": ["Law"], "hand": ["Probe"]}, "bob": {"battlefield": ["Shy"]}}
    plays(cards, players, [CAST | {"targets": ["Shy"]}, RESOLVE], objects={"Shy": {"zone": "graveyard"}})


def test_what_cannot_become_untapped_stays_tapped():
    alice = {"battlefield": ["Law", {"card": BEAR, "tapped": True}], "hand": ["Probe"]}
    cards = [law("Creatures can't become untapped."), card("Untap all creatures.")]
    plays(cards, {"alice": alice}, [CAST, RESOLVE], objects={BEAR: {"tapped": True}})


def test_several_bans_in_one_sentence():
    cards = [
        law("Players can't cast creature spells, gain life, or activate abilities of artifacts."),
        card("You gain 1 life."),
    ]
    alice = {"battlefield": ["Law", "2 Forest", "Well"], "hand": ["Probe", BEAR]}
    script = [{"cast": BEAR} | NO, {"activate": "Well"} | NO, CAST, RESOLVE]
    plays([*cards, card("{0}: Draw a card.", "Artifact", name="Well")], {"alice": alice}, script, [20])


def test_damage_that_cannot_be_prevented():
    cards = [
        law("Prevent all damage that would be dealt to you."),
        card("Probe deals 2 damage to you. The damage can't be prevented."),
    ]
    plays(cards, {"alice": {"battlefield": ["Law"], "hand": ["Probe"]}}, [CAST, RESOLVE], [18])


def test_damage_from_several_sources_costs_one_counter():
    ghost = card(
        "If damage would be dealt to Ghost, prevent that damage. Remove a +1/+1 counter from Ghost.",
        "Creature",
        name="Ghost",
    )
    spell = card("Each Bear deals 1 damage to target creature.")
    alice = {"battlefield": [{"card": "Ghost", "counters": {"+1/+1": 3}}, f"2 {BEAR}"], "hand": ["Probe"]}
    objects = {"Ghost": {"counters": {"+1/+1": 2}, "damage": 0}}
    plays([ghost, spell], {"alice": alice}, [CAST | {"targets": ["Ghost"]}, RESOLVE], objects=objects)


@pytest.mark.parametrize(
    ("keyword", "how"), [("convoke", {"costs": ["convoke"], "pay": [BEAR]}), ("affinity for creatures", {})]
)
def test_a_spell_is_given_a_way_to_be_paid_for(keyword, how):
    cards = [law(f"Spells you cast have {keyword}."), card("You gain 1 life.", cost="{1}")]
    plays(cards, {"alice": {"battlefield": ["Law", BEAR], "hand": ["Probe"]}}, [CAST | how, RESOLVE], [21])


def test_a_granted_ability_names_what_grants_it():
    torch = card('Creatures you control have "Sacrifice Probe: You gain 1 life."', "Artifact")
    objects = {"Probe": {"zone": "graveyard"}, BEAR: {"zone": "battlefield"}}
    plays(
        [torch],
        {"alice": {"battlefield": ["Probe", BEAR]}},
        [{"activate": BEAR}, RESOLVE],
        [21],
        objects=objects,
    )


@pytest.mark.parametrize(
    ("costs", "land", "life"), [(["kicker"], "Plains", 21), (["second kicker"], "Island", 22)]
)
def test_either_kicker_is_paid_alone(costs, land, life):
    text = (
        "Kicker {W} and/or {U}\nWhen Probe enters, if it was kicked with its {W} kicker, you gain 1 life.\n"
        "When Probe enters, if it was kicked with its {U} kicker, you gain 2 life."
    )
    alice = {"battlefield": [land], "hand": ["Probe"]}
    plays([card(text, "Creature")], {"alice": alice}, [CAST | {"costs": costs}, RESOLVE], [life])


def test_only_the_next_spell_gains_a_keyword():
    cards = [
        card("The next spell you cast this turn has convoke."),
        card("You gain 1 life.", name="Gift", cost="{1}"),
    ]
    alice = {"battlefield": [BEAR, "Hill Giant"], "hand": ["Probe", "Gift", "Llanowar Elves"]}
    helped = {"costs": ["convoke"]}
    script = [CAST, RESOLVE, {"cast": "Gift", "pay": ["Hill Giant"]} | helped, RESOLVE]
    script.append({"cast": "Llanowar Elves", "pay": [BEAR]} | helped | NO)
    plays(cards, {"alice": alice}, script, [21])


def test_only_an_opponents_effect_cannot_have_you_sacrifice():
    guard = law("Spells and abilities your opponents control can't cause you to sacrifice permanents.")
    for holder, zone in (("bob", "battlefield"), ("alice", "graveyard")):
        players = {"alice": {"hand": ["Probe"]}, "bob": {}}
        players[holder]["battlefield"] = ["Law", BEAR]
        cards = [guard, card("Each player sacrifices a creature.")]
        plays(cards, players, [CAST, RESOLVE], objects={BEAR: {"zone": zone}})


def test_a_trigger_has_the_spell_enter_with_counters():
    text = (
        "Whenever you cast a creature spell, that creature enters with X additional +1/+1 "
        "counters on it, where X is its mana value."
    )
    alice = {"battlefield": ["Law", "2 Forest"], "hand": [BEAR]}
    plays(
        [law(text)], {"alice": alice}, [{"cast": BEAR}, RESOLVE], objects={BEAR: {"counters": {"+1/+1": 2}}}
    )


def test_the_same_is_true_for_other_keywords():
    text = (
        "As long as you control a creature with flying, Probe has flying. The same is true for "
        "reach and haste."
    )
    alice = {"battlefield": ["Probe", "Giant Spider"]}
    objects = {"Probe": {"has": ["reach"], "lacks": ["flying", "haste"]}}
    plays([card(text, "Creature")], {"alice": alice}, [{"advance": "end"}], objects=objects)


def test_a_creature_becomes_an_aura_until_that_is_paid_off():
    text = (
        "{0}: Probe loses this ability and becomes an Aura enchantment with enchant creature. Attach it to "
        "target creature. You may pay {0} to end this effect.\nEnchanted creature has flying."
    )
    cards, players = [card(text, "Creature")], {"alice": {"battlefield": ["Probe", BEAR]}}
    script = [{"activate": "Probe", "targets": [BEAR]}, RESOLVE]
    plays(cards, players, script, objects={BEAR: {"has": ["flying"]}})
    script.append({"special": "end effect", "card": "Probe"})
    plays(cards, players, script, objects={BEAR: {"lacks": ["flying"]}, "Probe": {"is": ["Creature"]}})
