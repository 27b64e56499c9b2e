"""Rules about what triggers, what mana is produced, and when abilities can be activated."""

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
    YOU,
    Changing,
    Item,
    Reading,
    Ruling,
    Thing,
    need,
    shape,
)
from mtg_oracle.grammar.phrases import amounts, descriptions, rules, things
from mtg_oracle.vocabulary.mana import letters
from mtg_oracle.vocabulary.words import ZONES

_CAUSES = {
    "entering": v.On("moves", destination="battlefield"),
    "dying": v.On("moves", origin="battlefield", destination="graveyard"),
    "leaving": v.On("moves", origin="battlefield"),
    "attacking": v.On("attacks"),
    "dealing": v.On("damage", other="players", combat=True),
    "being": v.On("damage"),
}


def rule(r: Reading, tree: Parse) -> list[Item] | None:
    match shape(tree):
        case "caused_again", cause, source:
            r.as_last_resort()
            return [rules.ruling("triggers_again", _holder(r, source), causes=_causes(r, cause))]
        case "always_again", source:
            return [rules.ruling("triggers_again", _holder(r, source), word="any")]
        case "causes_nothing", cause, whose:
            r.as_last_resort()
            holders = things.pattern(r, whose, "object") if whose else Thing(v.Filter())
            word = None if whose else "any"
            return [rules.ruling("triggers_nothing", holders, causes=_causes(r, cause), word=word)]
        case "other_mana", tapping, production:
            return [_other_mana(r, tapping, production)]
        case "mana_turns", color:
            return [rules.ruling("mana_turns", YOU, word=_letter(color))]
    return None


def _holder(r: Reading, tree: Parse) -> Thing:
    need(r.static and not any(tree.find_data("it")))
    return things.near(r, tree)


def _causes(r: Reading, tree: Parse) -> tuple[v.On, ...]:
    if tree.data == "by_drawing":
        return (v.On("draws", player=things.player(r, tree.children[0]).ref),)
    what, *verbs = tree.children
    found = things.pattern(r, what, "object")
    if tree.data == "by_casting":
        need(found.zone == "stack")
        return v.On("casts", found.ref, player="you"), v.On("copies", found.ref, player="you")
    need(found.zone == "battlefield")
    first_words = (each.first.lower() for each in verbs)
    return tuple(
        v.changed(_CAUSES[word], **{"other" if word == "being" else "subject": found.ref})
        for word in first_words
    )


def _letter(word: str) -> str:
    letter = "C" if word == "colorless" else letters(word.strip("{}"))
    need(len(letter) == 1 and letter in "WUBRGC")
    return letter


def _other_mana(r: Reading, tapping: Parse, production: Parse) -> Ruling:
    if tapping.data == "tapping":
        by, what, least = things.player(r, tapping.children[0]).ref, tapping.children[1], None
    else:
        by, (what, least) = None, tapping.children
    tapped = things.pattern(r, what, "object")
    if production.data == "multiplied_mana":
        need(not least)
        return rules.ruling("produces_times", tapped, amount=2 if production.first == "twice" else 3, by=by)
    mana, just_one = production.children
    fewest = amounts.number(least) if least else 0
    return rules.ruling(
        "produces_instead", tapped, word=_letter(mana), amount=int(bool(just_one)), by=by, least=fewest
    )


def player_rule(r: Reading, tree: Parse) -> list[Item] | None:
    return [rules.ruling("cant_search", r.actor)] if tree.data == "cannot_search" else None


def permission(r: Reading, tree: Parse) -> list[Item] | None:
    """What follows "you may". Only a permanent's controller can activate its abilities anyway (602.2)."""
    match shape(tree):
        case "as_if_hasty", creatures:
            return [rules.ruling("activates_as_if_hasty", _yours(r, creatures))]
        case "loyalty_as_instant", whose:
            return [rules.ruling("loyalty_as_instant", _yours(r, *whose.children))]
        case "loyalty_twice", whose, *this_turn:
            walkers = _yours(r, *whose.children)
            return [rules.ruling("activations_each_turn", walkers, this_turn, amount=2, word="loyalty")]
    return None


def _yours(r: Reading, tree: Parse | None = None) -> Thing:
    found = things.pattern(r, tree, "object") if tree else r.itself
    need(r.actor.ref == "you" and (found.ref == "self" or descriptions.filter_of(found).controller == "you"))
    return found


def in_every_zone(r: Reading, change: Changing, tree: Parse) -> Changing:
    """A change of types, for spells and for cards that are not on the battlefield too."""
    spells, cards = (descriptions.filter_of(descriptions.describe(r, each)) for each in tree.children)
    need(spells.zone == "stack" and "card" in cards.all and isinstance(change.what, v.Filter))
    need(all(isinstance(each, v.AddTypes | v.SetTypes) for each in change.changes))
    zones = (zone for zone in ZONES if zone not in ("battlefield", "sideboard"))
    elsewhere = (v.changed(cards, zone=zone, owner="you") for zone in zones)
    assert isinstance(change.what, v.Filter)
    return v.changed(
        change, what=v.Filter(either=(change.what, v.changed(spells, controller="you"), *elsewhere))
    )
