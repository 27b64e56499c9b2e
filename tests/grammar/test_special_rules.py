"""What causes an ability to trigger again or not at all, what mana is produced, and repeated modes."""

import pytest

from mtg_oracle import grammar
from mtg_oracle import vocabulary as v
from mtg_oracle.errors import NotSupported
from support.invented import CAST, RESOLVE, card, plays

BEAR = "Grizzly Bears"
MOURNER = card("When this creature dies, you gain 1 life.", "Creature - Ox", name="Mourner")
ALTAR = card("Whenever you sacrifice a creature, you gain 10 life.", "Artifact", name="Altar")
WALKER = card("+1: You gain 1 life.", "Planeswalker", name="Walker") | {"loyalty": 3}
AGAIN = " causes a triggered ability of a permanent you control to trigger, that ability triggers"
AGAIN += " an additional time."


def enchantment(text):
    return card(text, "Enchantment")


@pytest.mark.parametrize(
    ("text", "deaths", "sacrifices"),
    [
        ("If a creature dying" + AGAIN, 2, 1),
        ("If a creature attacking" + AGAIN, 1, 1),
        ("If a triggered ability of an artifact you control triggers, it triggers an additional time.", 1, 2),
        ("Creatures entering or dying don't cause abilities to trigger.", 0, 1),
    ],
)
def test_a_death_is_not_the_cause_of_what_triggers_on_the_sacrifice(text, deaths, sacrifices):
    alice = {"battlefield": ["Probe", "Mourner", "Altar", "Ashnod's Altar"]}
    order = [{"order": ["Mourner"] * deaths + ["Altar"] * sacrifices}] if deaths else []
    script = [{"activate": "Ashnod's Altar", "choices": order}, RESOLVE]
    plays([enchantment(text), MOURNER, ALTAR], {"alice": alice}, script, [20 + deaths + 10 * sacrifices])


def test_a_doubler_that_dies_with_the_others_still_counts():
    doubler = card("If a creature dying" + AGAIN, "Creature - Ox")
    alice = {"battlefield": ["Probe", "Mourner"], "hand": ["Damnation"], "mana": "BBBB"}
    plays([doubler, MOURNER], {"alice": alice}, [{"cast": "Damnation"}, RESOLVE], [22])


def test_only_the_named_players_abilities_are_kept_from_triggering():
    text = "Permanents entering don't cause abilities of permanents your opponents control to trigger."
    watcher = card("Whenever a land enters, you gain 1 life.", "Artifact", name="Watcher")
    players = {
        "alice": {"battlefield": ["Probe", "Watcher"], "hand": ["Forest"]},
        "bob": {"battlefield": ["Watcher"]},
    }
    plays([enchantment(text), watcher], players, [{"play": "Forest"}, RESOLVE], [21, 20])


@pytest.mark.parametrize(
    ("text", "mana"),
    [
        ("Whenever you tap a land for mana, add one mana of any type that land produced.", "GGG"),
        ("If you tap a permanent for mana, it produces three times as much of that mana instead.", "GGGGGG"),
        (
            "If a land is tapped for two or more mana, it produces {C} instead of any other type and amount.",
            "C",
        ),
        ("If a land is tapped for mana, it produces {B} instead of any other type.", "BB"),
    ],
)
def test_what_a_land_is_tapped_for_by_itself_and_within_a_payment(text, mana):
    cards = [enchantment(text), card("{T}: Add {G}{G}.", "Land", name="Grove", cost="")]
    alice = {"battlefield": ["Probe", "Grove"], "hand": ["Gift"]}
    gift = card("You gain 9 life.", name="Gift", cost="".join(f"{{{each}}}" for each in mana))
    script = [{"activate": "Grove"}, {"expect": {"players": {"alice": {"mana": mana}}}}]
    plays([*cards, gift], {"alice": alice}, script, stack=0)
    plays([*cards, gift], {"alice": alice}, [{"cast": "Gift"}, RESOLVE], [29])


def test_unspent_mana_changes_its_type():
    text = "If you would lose unspent mana, that mana becomes colorless instead."
    alice = {"battlefield": ["Probe"], "mana": "G"}
    script = [{"advance": "main2"}, {"expect": {"players": {"alice": {"mana": "C"}}}}]
    plays([enchantment(text)], {"alice": alice}, script, stack=0)


def test_loyalty_abilities_as_an_instant_but_still_once():
    text = "You may activate loyalty abilities of planeswalkers you control"
    text += " any time you could cast an instant."
    script = [
        {"activate": "Walker", "by": "bob"},
        RESOLVE,
        {"activate": "Walker", "by": "bob", "illegal": True},
    ]
    plays([enchantment(text), WALKER], {"bob": {"battlefield": ["Probe", "Walker"]}}, script, [20, 21])


def test_twice_each_turn_does_not_add_up():
    text = "You may activate the loyalty abilities of planeswalkers you control twice each turn"
    text += " rather than only once."
    script = [{"activate": "Walker"}, RESOLVE] * 2 + [{"activate": "Walker", "illegal": True}]
    plays([enchantment(text), WALKER], {"alice": {"battlefield": ["2 Probe", "Walker"]}}, script, [22])


def test_a_new_creature_may_be_tapped_for_its_ability():
    text = "You may activate abilities of creatures you control as though those creatures had haste."
    ox = card("{T}: You gain 9 life.", "Creature - Ox", name="Ox")
    alice = {"battlefield": ["Probe", {"card": "Ox", "summoning_sick": True}]}
    plays([enchantment(text), ox], {"alice": alice}, [{"activate": "Ox"}, RESOLVE], [29])


def test_a_search_that_is_forbidden_finds_nothing():
    alice = {"battlefield": ["Probe"], "hand": ["Demonic Tutor"], "mana": "BB"}
    script = [{"cast": "Demonic Tutor"}, RESOLVE]
    plays(
        [enchantment("Players can't search libraries.")],
        {"alice": alice},
        script,
        count=[{"zone": "hand", "is": 0}],
    )


def test_the_same_mode_several_times_with_the_same_target():
    text = "Choose three. You may choose the same mode more than once."
    text += "\n• Target player loses 1 life.\n• You gain 5 life."
    script = [
        CAST | {"modes": [1, 1], "targets": ["bob", "bob"], "illegal": True},
        CAST | {"modes": [1, 1, 2], "targets": ["bob", "bob"]},
        RESOLVE,
    ]
    plays([card(text)], {"alice": {"hand": ["Probe"]}}, script, [25, 18])


def test_a_target_that_one_mode_has_moved_is_lost_to_the_next():
    text = "Choose two. You may choose the same mode more than once.\n• You lose 9 life.\n"
    text += "• Exile target creature, then return it to the battlefield under its owner's control."
    ox = card("When this creature enters, you gain 1 life.", "Creature - Ox", name="Ox")
    script = [CAST | {"modes": [2, 2], "targets": ["Ox", "Ox"]}, RESOLVE]
    plays([card(text), ox], {"alice": {"hand": ["Probe"], "battlefield": ["Ox"]}}, script, [21])


def test_a_type_for_cards_and_spells_too():
    text = (
        "Creatures you control are Oxen in addition to their other types. The same is true for "
        "creature spells you control and creature cards you own that aren't on the battlefield.\n"
        "Ox spells you cast cost {1} less to cast."
    )
    alice = {"battlefield": ["Probe"], "hand": [BEAR], "graveyard": ["Hill Giant"], "mana": "G"}
    plays([enchantment(text)], {"alice": alice}, [{"cast": BEAR}], objects={"Hill Giant": {"is": ["Ox"]}})


def test_each_mana_for_a_count_is_chosen_by_itself():
    alice = {"hand": ["Probe"], "battlefield": ["2 Forest"]}
    script = [CAST, RESOLVE | {"choices": [{"color": "black"}, {"color": "red"}]}]
    script.append({"expect": {"players": {"alice": {"mana": "BR"}}}})
    plays([card("Add {B} or {R} for each land you control.")], {"alice": alice}, script, stack=0)


def test_words_that_two_nouns_might_share_are_not_given_to_one():
    text = "If a triggered ability of an Ox or another Elk you control triggers,"
    text += " it triggers an additional time."
    with pytest.raises(NotSupported):
        grammar.read_card(v.Card("Probe", (v.Face("Probe", "Artifact"),)), [text])
