"""A payment is legal exactly if some order of activations pays it (601.2g). A small model tries them all."""

import random
from functools import cache
from itertools import permutations

import pytest

from mtg_oracle import play
from mtg_oracle import vocabulary as v
from mtg_oracle.editions.switches import TODAY
from mtg_oracle.errors import Illegal, NotSupported
from mtg_oracle.stack.announcement import Announcement
from mtg_oracle.state.objects import Piece, Player

# Artifacts, by their abilities: the mana that each costs ("1" is generic), what else, and what it can make.
SOURCES = {
    "white": [("", "tap", ["W"])],
    "green": [("", "tap", ["G"])],
    "ring": [("", "tap", ["CC"])],
    "petal": [("", "tap, sacrifice itself", ["W", "U", "G"])],
    "signet": [("1", "tap", ["WU"])],
    "filter": [("", "tap", ["C"]), ("G", "tap", ["UU", "UG"])],
    "prism": [("11", "", ["W", "U", "G"])],
    "furnace": [("", "sacrifice any", ["CC"])],
    "drum": [("", "tap, tap another", ["U"])],
    "painful": [("", "tap, life", ["W", "U"])],
}
LIFE = 1


def symbols(letters):
    return "".join(f"{{{letter}}}" for letter in letters)


def ability(mana, rest, lots):
    parts = rest.split(", ")
    sacrifice = {"sacrifice itself": "self", "sacrifice any": v.Choose(v.Filter())}.get(parts[-1])
    others = v.Choose(v.Filter(but="self")) if "tap another" in parts else None
    cost = v.Cost(
        symbols(mana), tap="tap" in parts, life=int("life" in parts), sacrifice=sacrifice, tap_others=others
    )
    return v.Activated((v.AddMana(tuple(lots)),), cost=cost)


def last_option(decision):
    return list(decision.options[-1:])


def cast(cost, *abilities):
    """With an artifact for each list of abilities. Gives the game."""
    alice, bob = Player("a", "alice", LIFE), Player("b", "bob")
    game = play.new_game(TODAY, [alice, bob], alice, "main1", last_option)

    def place(face, zone):
        return play.place(game, Piece(face.name, alice, v.Card(face.name, (face,))), zone, alice)

    placed = [
        place(v.Face(f"Rock {n}", "Artifact", abilities=tuple(each)), "battlefield")
        for n, each in enumerate(abilities)
    ]
    spell = place(v.Face("Spell", "Sorcery", cost), "hand")
    play.finish_placing(game, [(each, 0) for each in (*placed, spell)])
    play.begin(game)
    play.cast(game, alice, spell, Announcement())
    return game


@cache
def leftovers(pool, cost):
    if not cost:
        return {pool}
    fitting = (mana for mana in set(pool) if cost[0] in ("1", mana))
    return {left for mana in fitting for left in leftovers(pool.replace(mana, "", 1), cost[1:])}


def side_costs(rest, place, states, life):
    """Each state of the artifacts ("u"ntapped, "t"apped or "g"one) and life that paying can leave."""
    parts, states = rest.split(", "), list(states)
    if states[place] == "g" or ("tap" in parts and states[place] != "u") or ("life" in parts and not life):
        return
    states[place] = "g" if "sacrifice itself" in parts else "t" if "tap" in parts else states[place]
    able, after = {"sacrifice any": ("ut", "g"), "tap another": ("u", "t")}.get(parts[-1], (None, None))
    if able is None:
        yield tuple(states), life - ("life" in parts)
    else:
        yield from (
            ((*states[:n], after, *states[n + 1 :]), life) for n, it in enumerate(states) if it in able
        )


def can_be_paid(cost, names):
    @cache
    def search(pool, states, life):
        return bool(leftovers(pool, cost)) or any(
            search("".join(sorted(left + lot)), *after)
            for place, name in enumerate(names)
            for mana, rest, lots in SOURCES[name]
            for after in side_costs(rest, place, states, life)
            for left in leftovers(pool, mana)
            for lot in lots
        )

    return search("", ("u",) * len(names), LIFE)


def test_a_cost_is_paid_exactly_when_some_order_of_activations_pays_it():
    luck, verdicts = random.Random(1), []
    for _ in range(300):
        names = luck.choices(list(SOURCES), k=luck.randint(1, 4))
        cost = "".join(luck.choices("WUG111", k=luck.randint(1, 5)))
        try:
            game = cast(symbols(cost), *([ability(*each) for each in SOURCES[name]] for name in names))
        except Illegal:
            verdicts.append(False)
        else:
            verdicts.append(True)
            assert game.players[0].left or len(game.stack) == 1
        assert verdicts[-1] == can_be_paid(cost, names), (cost, names)
    assert 50 < sum(verdicts) < 250


def test_no_more_is_sacrificed_than_the_cost_needs():
    game = cast("{5}", [ability(*SOURCES["furnace"][0])], *[[]] * 7)
    assert len(game.battlefield) == 5


def test_the_order_in_which_sources_stand_is_no_matter():
    for names in permutations(["green", "filter", "signet"]):
        assert cast("{W}{U}{G}", *([ability(*each) for each in SOURCES[name]] for name in names)).stack


def test_a_search_that_is_cut_off_is_unsupported():
    endless = v.Activated((v.AddMana(("CC",)),), cost=v.Cost("{1}"))
    with pytest.raises(NotSupported):
        cast("{90}", [ability(*SOURCES["white"][0])], [endless])


def test_mana_that_cannot_be_foreseen_is_unsupported():
    gamble = v.Activated((v.FlipCoin(), v.If(v.Flipped("win"), (v.AddMana(("C",)),))), cost=v.Cost(tap=True))
    with pytest.raises(NotSupported):
        cast("{1}", [gamble])
