"""The alternative and additional costs that a spell is cast for (601.2b, 118.8, 118.9)."""

from collections.abc import Sequence
from dataclasses import dataclass

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import Characteristics
from mtg_oracle.cards.keyword_index import ability_named, stands_for
from mtg_oracle.cards.ways_to_pay import AdditionalCost, AlternativeCost, OptionalCost, PaymentAid, WayToPay
from mtg_oracle.errors import Illegal, NotSupported
from mtg_oracle.queries import amounts, statics
from mtg_oracle.state.context import Context
from mtg_oracle.state.objects import GameObject, uses

OWN_ALTERNATIVE = "alternative"  # the name of the one that a `v.Casting` or a rule offers


@dataclass(frozen=True, slots=True)
class Chosen:
    way: OptionalCost
    keyword: v.Keyword


def way_named(name: str) -> WayToPay:
    """Raises Illegal, or NotSupported for a name that no keyword has."""
    if name == OWN_ALTERNATIVE:
        return _OWN_ALTERNATIVE
    if name == v.SECOND_KICKER:
        return _SECOND_KICKER
    record = ability_named(name)
    if record is None:
        raise NotSupported(f"the cost {name!r} is not known")
    if record.casting is None:
        raise Illegal(f"it has no such cost as {name} to pay")
    return record.casting


def _offers(spell: GameObject) -> list[statics.Applied]:
    """The alternative costs that other effects offer; those that can be used without limit first."""
    offers = statics.rules(spell.game, "may_be_cast_for", spell)
    left = (
        it for it in offers if it.rule.spells != "one_each_turn" or not uses(spell.controller)[it.active.key]
    )
    return sorted(left, key=lambda it: it.rule.spells is not None)


def _own_alternatives(context: Context) -> list[v.Cost]:
    offers = _casting_abilities(context.source)
    return [it.alternative for it in offers if it.alternative and amounts.holds(context, it.condition)]


def _alternative(context: Context) -> v.Cost | None:
    found = {*_own_alternatives(context), *(it.cost for it in _offers(context.source))}
    if len(found) > 1:
        raise NotSupported(f"the name {OWN_ALTERNATIVE!r} could mean several costs")
    return next(iter(found), None)


def note_use(context: Context) -> None:
    if OWN_ALTERNATIVE in context.costs and not _own_alternatives(context):
        uses(context.you).update(each.active.key for each in _offers(context.source)[:1])


_OWN_ALTERNATIVE = AlternativeCost(
    cost=lambda _, context: _alternative(context) or v.Cost(),
    needs_keyword=False,
    allowed=lambda context, _: _alternative(context) is not None,
)


def _kick(spell: GameObject) -> None:
    assert spell.context
    spell.context.costs += ("kicker",)  # either cost makes it kicked (702.33d)


_SECOND_KICKER = AdditionalCost(
    also_for=("kicker",),
    cost=lambda _, context: context.source.now.abilities.keyword("kicker")[-1].cost or v.Cost(),
    allowed=lambda context, _: (
        len(context.source.now.abilities.keyword("kicker")) == 2 and context.costs.count("kicker") == 1
    ),
    proposed=_kick,
)


def _casting_abilities(spell: GameObject) -> list[v.Casting]:
    return [each.ability for each in spell.now.abilities.held if isinstance(each.ability, v.Casting)]


def choices(spell: GameObject) -> list[tuple[v.Cost, ...]]:
    return [each.one_of for each in _casting_abilities(spell) if each.one_of]


def offered(spell: GameObject) -> list[v.Cost]:
    """Its optional additional costs that have no keyword."""
    return [each.optional for each in _casting_abilities(spell) if each.optional]


def own_reductions(spell: GameObject) -> list[v.Amount]:
    return [each.less for each in _casting_abilities(spell) if each.less]


def additional_on(spell: Characteristics) -> list[tuple[str, AdditionalCost]]:
    """The additional costs that its keywords offer."""
    if not spell.abilities.keywords:
        return []
    names = (each.ability.name for each in spell.abilities.held if isinstance(each.ability, v.Keyword))
    ways = ((name, record.casting) for name in names if (record := ability_named(name)))
    return [(name, way) for name, way in ways if isinstance(way, AdditionalCost)]


def choose(names: Sequence[str], spell: Characteristics, card: GameObject) -> list[Chosen]:
    """Each with the instance of the keyword that offers it. Raises Illegal."""
    chosen = []
    for place, name in enumerate(names):
        way = way_named(name)
        if isinstance(way, PaymentAid):
            if name not in spell.abilities.keywords:
                raise Illegal(f"it does not have {name}")
            continue
        words = way.also_for if name in (OWN_ALTERNATIVE, v.SECOND_KICKER) else (name, *way.also_for)
        offers = [each for word in words for each in spell.abilities.keyword(word)]
        if words and not offers and (way.zone or way.face):  # granted (400.7g), or on its other face
            offers = card.now.abilities.keyword(name)
        if (
            offers[1:]
            and stands_for(offers[0])
            and any(it.timestamp and it.ability in offers for it in spell.abilities.held)
        ):
            raise NotSupported(f"a spell that has {name} is given it again")
        if not offers and not way.needs_keyword:
            offers = [v.Keyword(name)]
        nth = 0 if isinstance(way, AdditionalCost) and way.repeats else names[:place].count(name)
        if nth >= len(offers):
            raise Illegal(f"it has no such cost as {name} to pay")
        chosen.append(Chosen(way, offers[nth]))
    return chosen


def check_allowed(context: Context, card: GameObject, chosen: Sequence[Chosen]) -> None:
    for each in chosen:
        way = each.way
        if way.zone not in (None, card.zone) or (way.allowed and not way.allowed(context, card)):
            raise Illegal(f"it cannot be cast with {each.keyword.name} now")
    limits = (each for each in _casting_abilities(context.source) if not each.alternative)
    if not all(amounts.holds(context, each.condition) for each in limits):
        raise Illegal("it cannot be cast at this time")


def parts(context: Context, chosen: Sequence[Chosen], instead: v.Cost | None) -> list[v.Cost]:
    """Its mana cost or one alternative (118.9a), which an effect may have set, then the additional costs."""
    spell = context.source
    alternatives = [] if instead is None else [instead]
    additional = [each.additional for each in _casting_abilities(spell) if each.additional]
    additional += offered(spell) if v.OPTIONAL_COST in context.costs else ()
    for each in chosen:
        found = alternatives if isinstance(each.way, AlternativeCost) else additional
        found.append(each.way.price(each.keyword, context))
    if len(alternatives) > 1 or not (alternatives or spell.now.mana_cost):  # 118.6
        raise Illegal("it needs either its mana cost or one alternative cost")
    return (alternatives or [v.Cost(spell.now.mana_cost)]) + additional


def aids(names: Sequence[str]) -> list[PaymentAid]:
    return [
        way
        for way in map(way_named, dict.fromkeys(it for it in names if it != v.OPTIONAL_COST))
        if isinstance(way, PaymentAid)
    ]
