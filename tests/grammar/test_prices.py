"""What spells and abilities cost, what goes with mana, and the terms on which a card may be cast."""

import pytest

from support.invented import CAST, RESOLVE, card, plays

BEAR = "Grizzly Bears"
GIFT = card("You gain 9 life.", name="Gift", cost="{2}{W}")
WELL = card("{3}: You gain 1 life.", "Creature", name="Well")
NO = {"illegal": True}
INSTEAD = {"costs": ["alternative"]}


def with_static(text, script, lives, lands=(), **zones):
    alice = {"battlefield": ["Probe", "Well", *lands], "hand": ["Gift"]} | zones
    plays([card(text, "Artifact"), GIFT, WELL], {"alice": alice}, script, lives)


@pytest.mark.parametrize(
    ("text", "lands"),
    [
        ("Spells you cast cost {W}{U} less to cast.", ["Forest"]),
        (
            "Spells you cast cost {W}{U} less to cast. This effect reduces only the amount of colored"
            " mana you pay.",
            ["2 Forest"],
        ),
        ("You may spend mana as though it were mana of any color.", ["3 Forest"]),
        ("During your turn, spells cost {1} more to cast.", ["4 Plains"]),
        ("Each spell costs {3} more to cast except during its controller's turn.", ["3 Plains"]),
    ],
)
def test_a_spell_takes_just_so_many_lands(text, lands):
    count, _, name = lands[0].rpartition(" ")
    fewer = [f"{int(count) - 1} {name}"] if count else []
    with_static(text, [{"cast": "Gift", "pay": fewer} | NO, {"cast": "Gift"}, RESOLVE], [29], lands)


@pytest.mark.parametrize(
    ("floor", "lands"),
    [("", []), (" This effect can't reduce the mana in that cost to less than one mana.", ["Forest"])],
)
def test_an_ability_costs_less(floor, lands):
    text = "Activated abilities of creatures you control cost {4} less to activate." + floor
    again = {"activate": "Well"} | (NO if floor else {})
    with_static(text, [{"activate": "Well"}, again, RESOLVE], [21 if floor else 22], lands)


def test_another_cost_once_each_turn():
    text = "Once each turn, you may pay 2 life rather than pay the mana cost for a spell you cast."
    script = [{"cast": "Gift"} | NO, {"cast": "Gift"} | INSTEAD, RESOLVE, {"cast": BEAR} | INSTEAD | NO]
    with_static(text, script, [27], hand=["Gift", BEAR])


@pytest.mark.parametrize(
    ("text", "lands", "life"),
    [
        (
            "You may cast spells from your graveyard. If you cast a spell this way, pay life equal to"
            " its mana value rather than pay its mana cost.",
            [],
            26,
        ),
        (
            "You may cast spells from your graveyard by paying 1 life in addition to their other costs.",
            ["3 Plains"],
            28,
        ),
        (
            "You may cast spells from your graveyard, and mana of any type can be spent to cast them.",
            ["3 Forest"],
            29,
        ),
    ],
)
def test_the_terms_of_a_permission(text, lands, life):
    with_static(text, [{"cast": "Gift"}, RESOLVE], [life], lands, hand=[], graveyard=["Gift"])


def test_only_the_next_spell_costs_less():
    text = "The next spell you cast this turn costs {2} less to cast."
    alice = {"hand": ["Probe", "Gift", BEAR], "battlefield": ["Plains", "Forest"]}
    plays(
        [card(text), GIFT],
        {"alice": alice},
        [CAST, RESOLVE, {"cast": "Gift"}, RESOLVE, {"cast": BEAR} | NO],
        [29],
    )


def test_mana_does_something_for_the_spell_that_it_pays_for():
    text = (
        "{T}: Add {G}{G}. If that mana is spent on a creature spell, that creature enters with an"
        " additional +1/+1 counter on it."
    )
    alice = {"hand": [BEAR], "battlefield": ["Probe"]}
    objects = {BEAR: {"counters": {"+1/+1": 2}}}
    plays([card(text, "Artifact")], {"alice": alice}, [{"cast": BEAR}, RESOLVE], objects=objects)


def test_mana_triggers_when_it_is_spent():
    text = "{T}: Add {W}. When you spend this mana to cast an instant spell, you gain 1 life."
    with_static(text, [{"cast": "Gift"}, RESOLVE], [30], ["2 Forest"])


def test_mana_in_any_combination_pays_for_several_colors():
    costly = card("You gain 9 life.", name="Gift", cost="{W}{U}{B}{R}{G}")
    alice = {"hand": ["Gift"], "battlefield": ["Probe"]}
    text = "{T}: Add five mana in any combination of colors."
    plays([card(text, "Artifact"), costly], {"alice": alice}, [{"cast": "Gift"}, RESOLVE], [29])


def test_flash_for_a_price():
    text = "You may cast this spell as though it had flash if you pay {2} more to cast it.\nYou gain 1 life."
    script = [{"advance": "end"}, CAST | {"pay": ["Forest"]} | NO, CAST | {"pay": ["2 Forest"]}, RESOLVE]
    plays([card(text, "Sorcery")], {"alice": {"hand": ["Probe"], "battlefield": ["2 Forest"]}}, script, [21])


def test_a_land_is_played_as_a_spell_resolves_only_with_a_land_play_left():
    text = "You may play target land card from your graveyard without paying its mana cost."
    alice = {"hand": ["Probe", "Forest"], "graveyard": ["Island"]}
    cast = CAST | {"targets": ["Island"]}
    script = [cast, RESOLVE | {"choices": [{"may": True}]}, {"play": "Forest"} | NO]
    plays([card(text)], {"alice": alice}, script, objects={"Island": {"zone": "battlefield"}})
    plays(
        [card(text)],
        {"alice": alice},
        [{"play": "Forest"}, cast, RESOLVE],
        objects={"Island": {"zone": "graveyard"}},
    )


def test_a_permission_for_your_next_turn_waits_for_it():
    text = "Exile the top card of your library. During your next turn, you may play that card."
    players = {"alice": {"hand": ["Probe"], "library": ["Island", "Forest"]}, "bob": {"library": ["Swamp"]}}
    script = [CAST, RESOLVE, {"play": "Island"} | NO, {"advance": "main1", "turn": 2}, {"play": "Island"}]
    plays([card(text)], players, script, objects={"Island": {"zone": "battlefield"}})


def test_only_one_color_pays_for_x():
    text = "{X}{1}: You gain X life. Spend only black mana on X."
    script = [{"activate": "Probe", "x": 2} | NO, {"activate": "Probe", "x": 1}, RESOLVE]
    with_static(text, script, [21], ["Swamp", "2 Forest"])


def test_a_permission_for_one_way_of_casting():
    text = "Dash {1}\nYou may cast this card from your graveyard using its dash ability."
    script = [CAST | NO, CAST | {"costs": ["dash"]}, RESOLVE]
    alice = {"graveyard": ["Probe"], "battlefield": ["Forest"]}
    plays([card(text, "Creature")], {"alice": alice}, script, objects={"Probe": {"zone": "battlefield"}})


def test_another_player_assists_with_generic_mana_only():
    spell = card("Assist\nYou gain 1 life.", cost="{2}{W}")
    players = {"alice": {"hand": ["Probe"], "battlefield": ["Plains"]}, "bob": {"battlefield": ["3 Plains"]}}
    helped = [CAST | {"costs": ["assist"], "choices": [{"number": n}]} for n in (3, 2)]
    plays([spell], players, [CAST | NO, helped[0] | NO, helped[1], RESOLVE], [21])


def test_mana_is_counted_by_its_source():
    text = "You gain 1 life for each mana from a creature spent to cast this spell."
    alice = {"hand": ["Probe"], "battlefield": ["Forest", "Llanowar Elves"]}
    plays([card(text, cost="{2}")], {"alice": alice}, [CAST, RESOLVE], [21])


def test_one_card_from_each_graveyard_is_not_read_as_one_in_all():
    with pytest.raises(AssertionError, match="not understood"):
        plays(
            [card("Exile a card from each graveyard.")], {"alice": {"hand": ["Probe"]}}, [CAST, RESOLVE], [20]
        )
