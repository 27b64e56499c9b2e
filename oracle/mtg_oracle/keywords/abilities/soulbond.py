"""Soulbond: it may be paired with another creature of yours as either enters."""

from collections.abc import Sequence
from dataclasses import dataclass

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility, Wording
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Reading, Thing, need
from mtg_oracle.grammar.phrases import things
from mtg_oracle.keywords.shorthand import ENTERS, YOUR_CREATURES, when
from mtg_oracle.queries import references
from mtg_oracle.state.context import Context, ResolvedEffect
from mtg_oracle.state.instructions import evaluates, handles
from mtg_oracle.state.objects import Entity, GameObject

_PAIRED = v.Designation("paired")
_UNPAIRED = v.changed(YOUR_CREATURES, none=(_PAIRED,))
_OTHERS = v.changed(_UNPAIRED, but="self")
_HOLDS = v.Compare(v.Count(v.changed(YOUR_CREATURES, among="remembered")), "=", 2)  # 702.95e


@dataclass(slots=True)
class _Bond:
    effect: ResolvedEffect | None = None  # it remembers the two, and lasts as long as they are paired


class Pair(v.Effect, frozen=True):
    """Pair this creature with another, if both are unpaired creatures of yours (702.95c, 702.95d)."""

    other: v.Ref  # the other


class ThePair(v.RefTerm, frozen=True):
    """This creature and the one that it is paired with (702.95b)."""


def _pair_of(creature: GameObject) -> Sequence[Entity]:
    effect = creature.state(_Bond).effect
    return effect.context.remembered if effect and effect in creature.game.lasting else ()


@evaluates(ThePair)
def _the_pair(context: Context, _: ThePair) -> Sequence[Entity]:
    return _pair_of(context.source)


def _can_pair(context: Context, effect: Pair) -> bool:
    other = effect.other.of if isinstance(effect.other, v.Choose) else effect.other
    return all(references.select(context, v.changed(_UNPAIRED, among=each)) for each in ("self", other))


@handles(Pair, possible=_can_pair)
def _pair(context: Context, effect: Pair) -> None:
    if not _can_pair(context, effect):
        return
    game, inner = context.game, context.copy()
    inner.remembered = both = [context.source, *references.permanents(context, effect.other)]
    bond = ResolvedEffect(inner, v.While(_HOLDS), game.tick(), game.turn.number)
    game.lasting.append(bond)
    for each in both:
        each.state(_Bond).effect = bond
        each.designations |= {_PAIRED}
    game.note("paired", first=both[0], second=both[1])
    game.touch()


def _abilities(_: v.Keyword) -> Abilities:
    free = v.Exists(v.changed(_UNPAIRED, among="self"))
    newcomer = v.On("moves", v.changed(YOUR_CREATURES, but="self"), destination="battlefield")
    return (
        when(ENTERS, v.May((Pair(v.Choose(_OTHERS)),)), condition=v.AllOf((free, v.Exists(_OTHERS)))),
        when(
            newcomer,
            v.May((Pair("subject"),)),
            condition=v.AllOf((free, v.Exists(v.changed(_OTHERS, among="subject")))),
        ),
    )


def _read_paired(r: Reading, this: Parse) -> v.Condition:
    need(r.static and things.definite(r, this).ref == "self")
    r.mention(Thing(ThePair(), frozenset({"Creature"}), plural=True))
    return v.Is("self", v.Filter((_PAIRED,)))


SOULBOND = KeywordAbility(
    name="soulbond",
    rule={"2014": "702.94", "2026": "702.95"},
    abilities=_abilities,
    terms=(Pair, ThePair),
    wordings=(Wording("fact", 'this "is paired with another creature"', _read_paired),),
    designations=(_PAIRED,),
    qualities={_PAIRED: lambda it: bool(_pair_of(it))},
    notes={"paired": "{first} is paired with {second}"},
)
