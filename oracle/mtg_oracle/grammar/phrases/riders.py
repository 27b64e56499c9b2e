"""What goes with some mana (106.6), or with leave to cast a spell."""

from collections.abc import Callable
from dataclasses import replace

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
    YOU,
    Reading,
    Ruling,
    Thing,
    holds_any,
    need,
    shape,
    uses,
    wording,
)
from mtg_oracle.grammar.phrases import descriptions, offers, sentences, things

OF_MANA = ("spend_only", "spend_not", "if_spent", "when_spent")
OF_OFFERS = ("with_string", "offer_exiles", "offer_costs", "offer_taps")
_WORDS = {"turn": "face up", "unlock": "unlock", "on": "X", "foretell": "foretell", "pay": "disturb"}
_SPELL_NOUNS = frozenset({"spell", "permanent", "Creature", "Artifact", "Planeswalker"})
_ZONES: tuple[v.Zone, ...] = ("battlefield", "command", "graveyard", "exile", "hand", "library", "stack")
ANYWHERE = v.Filter(either=tuple(v.Filter(zone=zone) for zone in _ZONES))


def of_mana(r: Reading, tree: Parse) -> dict[str, object]:
    """The fields of the `AddMana` that the sentence sets."""
    match shape(tree):
        case "spend_not", description:
            others = v.Filter(unlike=_paid_for(r, description, "spell"))
            return {"only_for": v.ManaUse(others, v.Filter(), other_costs=True)}
        case "spend_only", ways, uncounterable:
            use = mana_use(r, ways)
            safe = (v.Impose(v.Rule("cant_be_countered", "subject")),)
            return {"only_for": use} | ({"rider": v.ManaRider(v.Filter(), safe)} if uncounterable else {})
    description, chain = tree.children
    spells = _paid_for(r, description, "spell")
    return {"rider": v.ManaRider(spells, _for_the_spell(r, chain, triggers=tree.data == "when_spent"))}


def mana_use(r: Reading, tree: Parse) -> v.ManaUse:
    spells, sources, words = [], [], []
    for use in tree.children:
        if use.data == "on_spells":
            spells += [_paid_for(r, each, "spell") for each in use.children]
        elif use.data == "on_abilities":
            sources.append(_paid_for(r, use.children[0], "source"))
        else:
            words.append(wording(use.children[0]) if use.data == "on_kind" else _WORDS[use.children[0]])
    if any(len(use.children) > 1 for use in tree.children if use.data == "on_spells"):
        r.as_last_resort()
    return v.ManaUse(_any_of(spells), _any_of(sources), words=tuple(words))


def _any_of(filters: list[v.Filter]) -> v.Filter | None:
    return v.Filter(either=tuple(filters)) if filters[1:] else next(iter(filters), None)


def _paid_for(r: Reading, description: Parse | None, noun: str) -> v.Filter:
    if description is None:
        return v.Filter()
    described = descriptions.describe(r, description)
    commander = v.changed(things.YOUR_COMMANDER, either=ANYWHERE.either)
    found = v.rewrite(
        descriptions.filter_of(described), lambda it: commander if it == things.YOUR_COMMANDER else it
    )
    need(found.zone in ("battlefield", "stack"))
    if noun in described.nouns:
        return found
    need(noun == "source")
    return descriptions.narrowed(found, among=v.Filter())  # a type alone means a permanent (109.2)


def _for_the_spell(r: Reading, chain: Parse, triggers: bool = False) -> tuple[v.Effect, ...]:
    """What is said of it as a permanent goes on when it becomes one (400.7b, 400.7c)."""
    on_stack = triggers or any("countered" in each.children for each in chain.find_data("barred"))
    inner = replace(r.copy(), static=False, mentions=[], asides=(), slots=[], last=None, actor=YOU)
    inner.clause += 1
    inner.mention(Thing("subject", _SPELL_NOUNS, zone="stack" if on_stack else "battlefield"))
    items = [
        v.changed(it, lasts="end_of_turn") if isinstance(it, Ruling) and not it.lasts else it
        for it in sentences.chain(inner, chain)
    ]
    effects = tuple(sentences.without_idle_memories(sentences.instructions(inner, items)))
    r.closed = r.closed or triggers
    if triggers:
        return (v.Delay(v.Triggered(effects, tuple(inner.slots))),)
    need(not inner.slots and all(isinstance(each, v.Apply | v.Impose) for each in effects))
    rules = (each.ability for each in effects if isinstance(each, v.Impose))
    need(all(isinstance(it, v.Enters) or on_stack for it in rules) and not holds_any(effects, v.Permit))
    need(all(uses(each, "subject") for each in effects))
    return effects


Offer = v.Permit | v.Cast


def of_offer(r: Reading, tree: Parse) -> Callable[[Offer], Offer]:
    fields: dict[str, object] = {}
    terms: dict[str, object] = {}
    match shape(tree.children[0] if tree.data == "with_string" else tree):
        case "offer_exiles", kinds:
            need(len(descriptions.describe(r, kinds).nouns) == 1)  # or it is about only some of them
            fields = {"then_exiled": True}
        case "offer_costs", mana, direction if wording(direction) == "more":
            terms = {"additional": v.Cost(mana)}
        case "offer_costs", mana, _:
            need(mana.strip("{}").isdigit())
            terms = {"less": int(mana.strip("{}"))}
        case ("offer_taps",):
            land = v.Fitting("subject", v.Filter(("Land",)))
            terms = {"effects": (v.Impose(v.Enters(land, tapped=True)),)}
        case "loose_mana", what:
            terms = {"any_mana": wording(what)}
        case ("string_flash",):
            terms = {"as_instant": True}
        case "paying_instead", *deeds:
            fields = {"cost": offers.price(r, deeds)}
        case _, chain:
            r.as_last_resort()
            spell = v.Is("subject", v.Filter(("spell",)))
            terms = {"effects": (v.If(spell, _for_the_spell(r, chain)),)}

    def amend(offer: Offer) -> Offer:
        need(not any(getattr(offer.terms, name) for name in terms))
        paid = {"normal_cost": False} if "cost" in fields and isinstance(offer, v.Cast) else {}
        return v.changed(offer, terms=v.changed(offer.terms, **terms), **fields, **paid)

    return amend
