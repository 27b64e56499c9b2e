"""Copies, results tables and the layouts, where the library has no case or the oracle must decline."""

import pytest

from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_conformance.cases import case_from_mapping
from support.invented import CAST, RESOLVE, card, plays
from support.library import result_of

BEAR = "Grizzly Bears"


def resolving(*choices):
    return RESOLVE | {"choices": list(choices)}


def test_all_that_follows_except_is_copied_again():
    text = (
        "Create a token that's a copy of target creature, except it isn't legendary and it's a 7/7 blue Ox."
    )
    alice = {"battlefield": [BEAR, "4 Island"], "hand": ["Probe", "Clone"]}
    token = {"name": BEAR, "nth": 2}
    script = [CAST | {"targets": [BEAR]}, RESOLVE, {"cast": "Clone"}]
    script.append(resolving({"may": True}, {"pick": [token]}))
    copy = {"pt": "7/7", "colors": ["blue"], "subtypes": ["Ox"]}
    plays([card(text)], {"alice": alice}, script, objects={"Clone": copy})


def test_set_creature_types_displace_changeling():
    text = "Target creature becomes a copy of another target creature until end of turn, except it's an Ox."
    alice = {"battlefield": [BEAR, "Woodland Changeling"], "hand": ["Probe"]}
    script = [CAST | {"targets": [BEAR, "Woodland Changeling"]}, RESOLVE]
    plays([card(text)], {"alice": alice}, script, objects={BEAR: {"subtypes": ["Ox"]}})


def test_an_ability_that_is_kept_again_is_had_twice():
    text = "Whenever you cast a spell, Probe becomes a copy of target creature, except it has this ability."
    script = [{"cast": "Ornithopter"}, {"resolve": "top"}, {"cast": "Shock", "targets": ["bob"]}]
    alice = {"battlefield": ["Probe", "Mountain"], "hand": ["Ornithopter", "Shock"]}
    plays([card(text, "Creature")], {"alice": alice}, script, stack=4)


def test_the_player_who_copies_a_spell_controls_the_copy():
    text = "You gain 3 life. Target player may copy this spell."
    script = [CAST | {"targets": ["bob"]}, resolving({"may": True}, {"may": False})]
    plays([card(text)], {"alice": {"hand": ["Probe"]}}, script, [23, 23])


@pytest.mark.parametrize(("rolled", "lives"), [(9, [21, 20]), (10, [22, 17])])
def test_a_row_of_several_sentences_is_followed_whole_or_not_at_all(rolled, lives):
    text = "Roll a d20.\n1—9 | You gain 1 life.\n10—20 | You gain 2 life. Each opponent loses 3 life."
    plays([card(text)], {"alice": {"hand": ["Probe"]}}, [CAST, resolving({"die": rolled})], lives)


def test_the_counters_that_were_counted_are_removed():
    text = "{0}: Put a doom counter on Probe. Then if it has two or more doom counters on it, remove them."
    alice = {"battlefield": [{"card": "Probe", "counters": {"doom": 1, "time": 1}}]}
    script = [{"activate": "Probe"}, RESOLVE]
    plays([card(text, "Artifact")], {"alice": alice}, script, objects={"Probe": {"counters": {"time": 1}}})


def test_a_legends_short_name_leaves_the_comma_after_it():
    text = "{0}: Exile Nissa, then return her to the battlefield under her owner's control."
    legend = card(text, "Legendary Creature", name="Nissa, Probe")
    alice = {"battlefield": [{"card": "Nissa, Probe", "as": "her", "tapped": True}]}
    plays([legend], {"alice": alice}, [{"activate": "her"}, RESOLVE], objects={"her": {"tapped": False}})


@pytest.mark.parametrize(
    ("alice", "script", "cause"),
    [
        (
            {"battlefield": ["3 Island", "Bottomless Pool // Locker Room"], "hand": ["Copy Enchantment"]},
            [{"cast": "Copy Enchantment"}, resolving({"may": True})],
            "Room",
        ),
        (
            {"battlefield": ["4 Island", "Thraben Gargoyle"], "hand": ["Dreamtail Heron"]},
            [
                {"cast": "Dreamtail Heron", "costs": ["mutate"], "targets": ["Thraben Gargoyle"]},
                resolving({"option": "over"}),
            ],
            "two-faced",
        ),
    ],
)
def test_what_the_oracle_cannot_keep_track_of_is_unsupported(alice, script, cause):
    case = case_from_mapping(
        {"players": {"alice": alice, "bob": {}}, "script": script, "expect": {"stack": 0}}
    )
    result = result_of(case, OracleAdapter())
    assert result.verdict == "unsupported"
    assert cause in result.message


def test_a_delay_after_a_condition_waits_only_if_it_held():
    text = "If you control a Bear, when you next cast an instant spell this turn, copy it."
    script = [CAST, RESOLVE, {"cast": "Shock", "targets": ["bob"]}, RESOLVE]
    for creature, life in ((BEAR, 16), ("Hill Giant", 18)):
        alice = {"battlefield": [creature, "Mountain"], "hand": ["Probe", "Shock"]}
        plays([card(text)], {"alice": alice}, script, [20, life])


def test_an_adventure_alone_may_be_cast_from_the_graveyard():
    text = "When this creature dies, you may cast it from your graveyard as an Adventure until end of turn."
    faces = [card(text, "Creature", pt="0/0"), card("You gain 2 life.", "Sorcery - Adventure", "Errand")]
    adventurer = {"name": "Probe // Errand", "layout": "adventure", "faces": faces}
    script = [RESOLVE, CAST | {"illegal": True}, {"cast": "Errand"}, RESOLVE]
    plays(
        [adventurer],
        {"alice": {"battlefield": ["Probe"]}},
        script,
        [22],
        objects={"Probe": {"zone": "exile"}},
    )
