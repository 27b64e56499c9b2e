"""What the grammar makes of invented cards. The texts are our own."""

import pytest

from mtg_oracle import grammar
from mtg_oracle import vocabulary as v
from mtg_oracle.cards.layouts import of_card
from mtg_oracle.errors import NotSupported

CREATURE = v.Filter(("Creature",))
ONE_CREATURE = (v.Slot(CREATURE),)
ENTERS = (v.On("moves", "self", destination="battlefield"),)
TARGET = v.Target()


def read(text, type="Creature - Test", cost="{1}"):
    blank = v.Face("Probe", type, cost, pt="1/1" if "Creature" in type else None)
    return grammar.read_card(v.Card("Probe", (blank,)), [text]).faces[0]


def spell(text, cost="{1}"):
    (ability,) = read(text, "Instant", cost).abilities
    return ability


def test_older_wording_reads_as_todays():
    old = read(
        "When Probe enters the battlefield, destroy target creature with converted mana cost 9 or less."
    )
    assert old == read("When this creature enters, destroy target creature with mana value 9 or less.")
    assert old.abilities[0].on == ENTERS


def test_reminder_text_and_ability_words_mean_nothing():
    assert read("Wingbeat — {9}: Probe gains flying until end of turn. (It soars.)") == read(
        "{9}: This creature gains flying until end of turn."
    )


def test_a_duration_at_the_end_covers_all_that_is_said_of_the_subject():
    found = spell("Target creature gets +9/+8 and gains reach until end of turn.")
    assert found == v.Spell((v.Apply(TARGET, (v.Modify(9, 8), v.Grant(("reach",)))),), ONE_CREATURE)


def test_an_if_after_the_trigger_intervenes_and_a_later_one_does_not():
    (early,) = read("When this creature enters, if you control an Ox, draw nine cards.").abilities
    (late,) = read("When this creature enters, draw nine cards if you control an Ox.").abilities
    assert (early.condition, early.effects) == (late.effects[0].condition, (v.Draw(9),))
    assert late.condition is None


def test_a_bare_verb_is_for_you_and_an_inflected_one_for_the_subject():
    assert spell("Target player loses 9 life and draws a card.").effects[1] == v.Draw(1, TARGET)
    assert spell("Target player loses 9 life, then draw a card.").effects[1] == v.Draw(1, "you")


def test_that_creature_is_not_the_subject_of_its_own_clause():
    found = spell("Choose an Ox creature. Target creature becomes a copy of that creature until end of turn.")
    assert found.effects[1].changes == (v.BecomeCopy("remembered"),)


def test_a_source_does_not_deal_damage_to_itself_by_a_pronoun():
    (found,) = read("Whenever an Ox enters, this enchantment deals 9 damage to it.", "Enchantment").abilities
    assert found.effects == (v.DealDamage(9, "subject"),)


def test_x_is_worked_out_once():
    found = spell("You draw X cards and you lose X life, where X is the number of cards in your hand.")
    assert [type(each) for each in found.effects] == [v.SetX, v.Draw, v.LoseLife]


def test_instead_replaces_the_sentence_before_even_across_lines():
    found = spell(
        "Probe deals 8 damage to target creature.\nProbe deals 9 damage instead if you control an Ox."
    )
    (branch,) = found.effects
    assert (branch.effects, branch.otherwise) == ((v.DealDamage(9, TARGET),), (v.DealDamage(8, TARGET),))


def test_a_delayed_ability_remembers_the_other_creature():
    (found,) = read("Whenever this creature blocks an Ox, exile that Ox at end of combat.").abilities
    assert found.effects[0] == v.Remember("other")
    assert found.effects[1].ability.effects == (v.Move("remembered", "exile"),)


def test_a_returned_card_is_what_it_is_from_the_moment_that_it_enters():
    found = spell("Return target Ox card from your graveyard to the battlefield. It is a blue Ox.")
    assert found.effects == (
        v.Move(TARGET, "battlefield", changes=(v.SetTypes(("Ox",)), v.SetColors(("blue",)))),
    )


def test_a_keyword_after_alternatives_goes_with_the_creature_alone():
    (slot,) = spell("Exile target land or creature with reach.").targets
    assert slot.fits.either == (v.Filter(any=("Land",)), v.Filter(("Creature", "reach")))


def test_a_kicked_spells_further_target_is_needed_only_when_kicked():
    found = read("Kicker {9}\nDraw a card. If this spell was kicked, exile target creature.", "Instant")
    assert found.abilities[1].targets == (v.Slot(CREATURE, condition=v.Paid("kicker")),)


def test_it_is_still_a_land():
    (found,) = read(
        "{9}: This land becomes a 9/9 Ox creature until end of turn. It's still a land.", "Land"
    ).abilities
    assert found.effects[0].changes[0] == v.AddTypes(("Ox", "Creature"))


@pytest.mark.parametrize(
    ("text", "clause"),
    [
        ("Draw nine cards. Juggle three times.", "Juggle three times"),
        ("Draw X cards.", "Draw X cards"),  # nothing says what X is
        ("Target creature gets +9/+9.", "Target creature gets +9/+9"),  # nor for how long
        ("Destroy it.", "Destroy it"),
        ("Oxen you control gain protection from the chosen color until end of turn.", "chosen color"),
        ("Exile an Ox and an Elk with flying.", "an Ox and"),
        ("Choose an Ox. Choose an Elk. Exile the chosen permanents.", "Exile the chosen permanents"),
        ("If you control an Ox, draw a card. You gain 9 life.", "You gain 9 life"),  # in any case, or not?
        ("Target Ox fights target Elk. It gains reach until end of turn.", "It gains reach"),
        ("Destroy target legendary land or Ox.", "legendary land or Ox"),
        ('Target creature gains "Probe can juggle" until end of turn.', "can juggle"),
    ],
)
def test_one_doubtful_clause_makes_the_card_unsupported(text, clause):
    with pytest.raises(NotSupported) as caught:
        read(text, "Instant")
    assert clause in str(caught.value)


def test_an_optional_replacement_that_is_declined_leaves_the_event():
    (found,) = read("If you would draw a card, you may gain 9 life instead.", "Enchantment").abilities
    assert (found.optional, found.effects) == (True, (v.GainLife(9),))


def test_counters_on_them_are_counted_for_each_apart():
    (found,) = read("Oxen get +9/+0 for each hay counter on them.", "Enchantment").abilities
    assert found.changes == (v.Modify(v.Times(9, v.CountersOn("hay", "affected"))),)


def test_the_creature_that_attacked_is_meant_even_if_the_equipment_has_moved():
    (found,) = read("Whenever equipped creature attacks, regenerate it.", "Artifact - Equipment").abilities
    assert found.effects == (v.Regenerate("subject"),)


def test_an_optional_instead_that_is_declined_leaves_the_first_instruction():
    (branch,) = spell("Destroy target Ox. If that Ox is red, you may exile it instead.").effects
    assert branch.effects == (v.May((v.Move(TARGET, "exile"),), otherwise=(v.Destroy(TARGET),)),)


def test_a_spell_is_granted_only_what_the_oracle_looks_for_on_the_stack():
    with pytest.raises(NotSupported):
        read("Ox spells you cast have buyback {9}.")


@pytest.mark.parametrize(
    "text",
    [
        "You may pay {3}. If you do, reveal the top card of your library. If it's an Ox card, put it into "
        "your hand. Otherwise, put it into your graveyard.",
        "Exile target card from a graveyard. If it was an Ox card, create a Food token. "
        "If it was a land card, you gain 9 life.",
        "If you control an Ox, you may pay {3}. If you don't, you lose 9 life.",
        "Untap target Ox. Sacrifice it at the beginning of the next end step if it has mana value 9 or less.",
        "Untap target Ox. Draw a card for each Ox with power greater than its power.",
        "Destroy target Ox. If another Ox died this turn, you gain 9 life.",
    ],
)
def test_words_that_could_hang_on_either_of_two_things_are_not_guessed(text):
    with pytest.raises(NotSupported):
        spell(text)


def test_both_branches_speak_of_the_card_as_it_was_before_them():
    (branch,) = spell(
        "Choose target Ox card in your graveyard. If it's red, return it to the battlefield. "
        "Otherwise, put it into your hand."
    ).effects
    assert (branch.effects, branch.otherwise) == ((v.Move(TARGET, "battlefield"),), (v.Move(TARGET, "hand"),))


def test_a_card_that_is_put_back_is_not_among_the_rest():
    *_, rest = spell(
        "Look at the top nine cards of your library. You may put an Ox card from among them on top of your "
        "library. Put the rest into your graveyard."
    ).effects
    assert rest.what == v.Filter(zone="library", among="remembered", but=v.Picked(so_far=True))


def test_a_keyword_of_combat_on_a_spell_is_not_ignored():
    with pytest.raises(NotSupported):
        read("Trample\nProbe deals 9 damage to target creature.", "Instant")


def test_a_trigger_that_works_in_two_zones_cannot_speak_of_its_source():
    with pytest.raises(NotSupported):
        read("When you cast this spell and whenever this creature attacks, exile it.")


def test_the_one_creature_type_of_two_words_stays_whole():
    card = v.Card("Probe", (read("", "Creature - Time Lord Ox"),))
    assert of_card(card, 0).types == {"Creature", "Time Lord", "Ox"}


def test_that_many_in_a_replacing_sentence_is_the_number_that_was_stated():
    (branch,) = spell("Draw nine cards. If you control an Ox, draw twice that many cards instead.").effects
    assert branch.effects == (v.Draw(18),)


def test_that_many_in_a_damage_trigger_is_the_damage_unless_an_open_number_came_between():
    def drawn(option):
        text = f"Whenever this creature deals damage, you may {option}. If you do, draw that many cards."
        return read(text).abilities[0].effects[0].effects[-1].amount

    assert drawn("discard a card") == "that_much"
    assert drawn("sacrifice any number of Oxen") == "result_amount"


@pytest.mark.parametrize(
    "text",
    [
        "Each player discards two cards, then loses 9 life for each card discarded this way.",
        "Each player reveals the top card of their library. You gain life equal to that card's mana value.",
        "Tap up to nine target Oxen. Each of those Oxen deals damage equal to its power to you.",
    ],
)
def test_what_each_of_several_has_is_not_pooled(text):
    with pytest.raises(NotSupported):
        spell(text)
