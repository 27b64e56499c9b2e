"""Splice: for an additional cost, a card in hand lends its text to a spell being cast."""

from dataclasses import dataclass

from mtg_oracle import vocabulary as v
from mtg_oracle.cards import characteristics
from mtg_oracle.cards.keywords import KeywordAbility, Wording
from mtg_oracle.cards.ways_to_pay import AdditionalCost
from mtg_oracle.errors import Illegal, NotSupported
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Reading, need, uses
from mtg_oracle.grammar.phrases import costs
from mtg_oracle.keywords.shorthand import cost_of
from mtg_oracle.queries import references
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Context
from mtg_oracle.state.objects import GameObject


@dataclass(slots=True)
class Spliced:
    cost: v.Cost = v.Cost()  # of all the cards spliced onto this spell


def _read(r: Reading, onto: Parse, price: Parse) -> list[v.Keyword]:
    words = tuple(word.capitalize() for word in onto.children if word != "or")
    cost = costs.costs(r, price.children) if isinstance(price, Parse) else v.Cost(price)
    need(r.is_spell and not r.slots and not uses(cost, "x") and "X" not in cost.mana)
    return [v.Keyword("splice", cost, quality=v.Filter(any=words))]


def _offer(context: Context, card: GameObject) -> v.Keyword | None:
    offers = card.now.abilities.keyword("splice")
    return next(
        (it for it in offers if references.includes(context, it.quality, context.source, in_zone=False)), None
    )


def _splice(spell: GameObject) -> None:
    """The cards are picked in the order in which their text is followed (702.47b)."""
    context = spell.context
    assert context
    offers = {card: _offer(context, card) for card in context.you.hand if card.piece is not spell.piece}
    able = {card: offer for card, offer in offers.items() if offer}
    if not able:
        raise Illegal("no card in hand can be spliced onto it")
    text, spliced = _text_of(spell), spell.state(Spliced)
    for card in decisions.pick(spell.game, context.you, spell, list(able), 1, len(able)):
        text = _followed_by(text, _text_of(card))
        spliced.cost = _added(spliced.cost, cost_of(able[card]))
    held = [each for each in spell.base.abilities.held if not isinstance(each.ability, v.Spell)]
    held.append(characteristics.AbilityInstance(text, "spliced"))
    spell.base = spell.copiable = spell.derived = v.changed(
        spell.base, abilities=characteristics.Abilities(held)
    )


def _text_of(card: GameObject) -> v.Spell:
    texts = [each.ability for each in card.base.abilities.held if isinstance(each.ability, v.Spell)]
    if len(texts) > 1 or any(each.modes for each in texts):
        raise NotSupported("splicing with a spell that has modes or a second text")
    return texts[0] if texts else v.Spell()


def _followed_by(text: v.Spell, more: v.Spell) -> v.Spell:
    """The added targets come after the spell's own (702.47d)."""

    def renumbered(term: object) -> object:
        return v.Target(term.slot + len(text.targets)) if isinstance(term, v.Target) else term

    more = v.rewrite(more, renumbered)
    return v.Spell(text.effects + more.effects, text.targets + more.targets)


def _added(cost: v.Cost, more: v.Cost) -> v.Cost:
    if all(each != v.Cost(each.mana) for each in (cost, more)):
        raise NotSupported("two splice costs that are more than mana")
    return v.changed(more if cost == v.Cost(cost.mana) else cost, mana=cost.mana + more.mana)


SPLICE = KeywordAbility(
    name="splice",
    rule={"2014": "702.46", "2026": "702.47"},
    form=None,
    grammar='!spliced_onto: "arcane" | "instant" "or" "sorcery"',
    wordings=(Wording("keyword_line", '"splice onto" spliced_onto (SYMBOLS | "—" costs)', _read),),
    casting=AdditionalCost(
        cost=lambda _, context: context.source.state(Spliced).cost, needs_keyword=False, proposed=_splice
    ),
)
