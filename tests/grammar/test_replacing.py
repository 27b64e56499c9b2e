"""Replacement effects, ways of entering, and costs in counters."""

import pytest

from support.invented import CAST, RESOLVE, card, plays

BEAR = "Grizzly Bears"
NO = {"illegal": True}


def law(text, name="Law"):
    return card(text, "Enchantment", name=name)


def under(laws, spell, lives=(), choices=(), board=(), **expect):
    alice = {
        "hand": ["Probe"],
        "battlefield": [*(each["name"] for each in laws), *board],
        "graveyard": [BEAR],
    }
    plays(
        [*laws, card(spell)], {"alice": alice}, [CAST, RESOLVE | {"choices": list(choices)}], lives, **expect
    )


@pytest.mark.parametrize(
    ("outcome", "lives"),
    [
        ("prevent all but 1 of that damage", [19, 20]),
        ("prevent half that damage, rounded up", [18, 20]),
        ("it deals that much damage minus 1 instead", [16, 20]),
        ("it deals 2 damage to you instead", [18, 20]),
        ("prevent that damage and each opponent loses that much life", [20, 15]),
    ],
)
def test_what_becomes_of_damage(outcome, lives):
    under(
        [law(f"If a source would deal 3 or more damage to you, {outcome}.")],
        "Probe deals 5 damage to you.",
        lives,
    )


def test_a_limit_on_the_event():
    text = "If you would gain life while you have 20 or less life, you gain twice that much life instead."
    under([law(text)], "You gain 2 life. You gain 2 life.", [26])


@pytest.mark.parametrize(("first", "foods"), [("Law", 2), ("Twice", 1)])
def test_further_tokens_are_part_of_the_event(first, foods):
    more = law(
        "If you would create one or more tokens, instead create those tokens plus an additional Food token."
    )
    twice = law(
        "If you would create one or more tokens, create twice that many of those tokens instead.", "Twice"
    )
    count = [
        {"name": "Food", "zone": "battlefield", "is": foods},
        {"name": "Clue", "zone": "battlefield", "is": 2},
    ]
    under([more, twice], "Create a Clue token.", choices=[{"pick": [first]}], count=count)


def test_what_was_not_cast_goes_elsewhere_and_more_is_done():
    text = "If a creature would enter and it wasn't cast, instead exile it and you gain 1 life."
    spell = "Return all creature cards from your graveyard to the battlefield."
    under([law(text)], spell, [21], objects={BEAR: {"zone": "exile"}})


@pytest.mark.parametrize(("kind", "counters"), [("Bear", {"+1/+1": 1}), ("Elf", {})])
def test_a_sentence_about_what_has_just_been_put_onto_the_battlefield(kind, counters):
    spell = (
        "Return all creature cards from your graveyard to the battlefield. "
        f"If a {kind} enters this way, it enters with a +1/+1 counter on it."
    )
    under([], spell, objects={BEAR: {"counters": counters}})


@pytest.mark.parametrize(("board", "zone"), [(["Forest"], "battlefield"), ([], "graveyard")])
def test_a_price_for_entering(board, zone):
    text = (
        "If this artifact would enter, sacrifice a Forest instead. If you do, put this artifact onto the "
        "battlefield. If you don't, put it into its owner's graveyard."
    )
    alice = {"hand": ["Probe"], "battlefield": board}
    plays([card(text, "Artifact")], {"alice": alice}, [CAST, RESOLVE], objects={"Probe": {"zone": zone}})


def test_it_enters_with_an_ability_and_a_counter_of_your_choice():
    text = "Probe enters with your choice of a flying counter or a reach counter on it and with haste."
    objects = {"Probe": {"counters": {"reach": 1}, "has": ["haste"]}}
    script = [CAST, RESOLVE | {"choices": [{"modes": [2]}]}]
    plays([card(text, "Creature")], {"alice": {"hand": ["Probe"]}}, script, objects=objects)


@pytest.mark.parametrize(("how_many", "more", "life"), [("all", {}, 23), ("any number of", {"x": 2}, 22)])
def test_the_counters_removed_for_a_cost_are_counted(how_many, more, life):
    text = f"Remove {how_many} charge counters from Probe: You gain 1 life for each counter removed this way."
    alice = {"battlefield": [{"card": "Probe", "counters": {"charge": 3}}]}
    plays([card(text, "Artifact")], {"alice": alice}, [{"activate": "Probe"} | more, RESOLVE], [life])


def test_counters_from_another_permanent_and_two_sacrifices():
    text = (
        "Remove a counter from a creature you control: You gain 1 life.\nSacrifice Probe and a "
        "creature: You gain 2 life."
    )
    alice = {"battlefield": ["Probe", {"card": BEAR, "counters": {"+1/+1": 1}}]}
    script = [{"activate": "Probe"}, {"activate": "Probe"} | NO, {"activate": "Probe", "ability": 2}, RESOLVE]
    plays([card(text, "Artifact")], {"alice": alice}, script, [23], objects={BEAR: {"zone": "graveyard"}})
