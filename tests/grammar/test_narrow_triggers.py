"""Triggers that ask more of their event (whence, how much, which in order), played with invented cards."""

import pytest

from support.invented import CAST, RESOLVE, card, plays

BEAR = "Grizzly Bears"


def gains(trigger, spell, life, permanent=None, cast=None, type="Enchantment", bob=None, **zones):
    cards = [card(spell), card(f"{trigger}, you gain 1 life.", type, "Idol")]
    alice = {"hand": ["Probe"], "battlefield": [permanent or "Idol", *zones.pop("beside", ())], **zones}
    plays(cards, {"alice": alice, "bob": bob or {}}, [CAST | (cast or {}), RESOLVE], [life])


@pytest.mark.parametrize(
    ("before", "put", "life"), [(1, "a", 20), (2, "a", 21), (3, "a", 20), (1, "three", 21), (3, "three", 20)]
)
def test_the_nth_counter(before, put, life):
    spell = f"Put {put} charge counter{'s' * (put != 'a')} on each enchantment."
    idol = {"card": "Idol", "counters": {"charge": before}}
    gains("When the third charge counter is put on this enchantment", spell, life, idol)


@pytest.mark.parametrize(("origin", "life"), [("a graveyard", 22), ("your graveyard", 21), ("exile", 20)])
def test_entering_from_a_zone(origin, life):
    spell = "Put all creature cards from all graveyards onto the battlefield under your control."
    trigger = f"Whenever a creature enters from {origin}"
    gains(trigger, spell, life, graveyard=[BEAR], bob={"graveyard": ["Hill Giant"]})


def test_entering_under_your_control():
    spell = "Each player creates a 1/1 red Goblin creature token."
    gains("Whenever a creature enters under your control", spell, 21)


@pytest.mark.parametrize(
    ("spell", "life"), [("Return all creatures to their owners' hands.", 21), ("Exile all creatures.", 20)]
)
def test_being_returned_to_your_hand(spell, life):
    trigger = "Whenever a creature is returned to your hand"
    gains(trigger, spell, life, beside=[BEAR], bob={"battlefield": ["Hill Giant"]})


@pytest.mark.parametrize(("damage", "life"), [(2, 20), (3, 21)])
def test_so_much_damage_or_more(damage, life):
    trigger = "Whenever a source you control deals 3 or more damage to an opponent"
    gains(trigger, f"Probe deals {damage} damage to each opponent.", life)


@pytest.mark.parametrize(("turn", "life"), [("your turn", 21), ("each opponent's turn", 20)])
def test_the_first_spell_during_a_turn(turn, life):
    gains(f"Whenever you cast your first spell during {turn}", "Each opponent loses 1 life.", life)


def test_the_first_time_in_your_turn():
    trigger = "Whenever you lose life for the first time during each of your turns"
    gains(trigger, "You lose 2 life. You lose 3 life.", 16)


def test_itself_or_its_host():
    trigger = "Whenever this creature or equipped creature deals damage"
    spell = "Each creature deals 1 damage to you."
    gains(trigger, spell, 19, type="Artifact Creature - Equipment", beside=[BEAR])


@pytest.mark.parametrize(("beside", "life"), [([BEAR], 20), ([BEAR, "Hill Giant"], 21)])
def test_two_names_must_both_be_there(beside, life):
    spell = "If you control creatures named Grizzly Bears and Hill Giant, you gain 1 life."
    gains("Whenever you scry", spell, life, beside=beside)


@pytest.mark.parametrize(
    ("subject", "life"),
    [("this creature", 21), ("a creature you control", 22), ("this creature or another permanent", 22)],
)
def test_its_own_entering_from_a_graveyard(subject, life):
    idol = card(f"Whenever {subject} enters from your graveyard, you gain 1 life.", "Creature", "Idol")
    spell = card("Return all creature cards from your graveyard to the battlefield.")
    plays([idol, spell], {"alice": {"hand": ["Probe"], "graveyard": ["Idol", BEAR]}}, [CAST, RESOLVE], [life])


def test_a_life_total_becomes_equal_in_place_of_losing():
    text = "If you would lose the game, instead exile this artifact and your life total becomes equal to 7."
    alice = {"hand": ["Probe"], "battlefield": ["Idol"]}
    plays([card(text, "Artifact", "Idol"), card("You lose 30 life.")], {"alice": alice}, [CAST, RESOLVE], [7])


@pytest.mark.parametrize(("theirs", "life"), [([BEAR], 20), ([BEAR, BEAR], 21)])
def test_graveyards_are_counted_apart(theirs, life):
    spell = "If a graveyard has two or more cards in it, you gain 1 life."
    gains("Whenever you scry", spell, life, graveyard=[BEAR], bob={"graveyard": theirs})


@pytest.mark.parametrize(("beside", "life"), [([], 20), ([BEAR], 21)])
def test_what_your_team_controls(beside, life):
    spell = "If your team controls a Bear, you gain 1 life."
    gains("Whenever you scry", spell, life, beside=beside, bob={"battlefield": [BEAR]})
