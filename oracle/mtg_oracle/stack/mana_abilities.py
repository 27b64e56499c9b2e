"""What mana abilities could make if they were activated now (605), found without activating any."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain, combinations, combinations_with_replacement, islice, product

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import AbilityInstance
from mtg_oracle.errors import Illegal
from mtg_oracle.events import triggers
from mtg_oracle.queries import amounts, mana_types, patterns, references, statics
from mtg_oracle.stack import activating, cost_parts, costs, mana_production
from mtg_oracle.stack.cost_parts import InObjects, Resource
from mtg_oracle.stack.mana_matching import Purpose, loosened
from mtg_oracle.state.context import Context
from mtg_oracle.state.game import Game
from mtg_oracle.state.mana import Mana
from mtg_oracle.state.objects import GameObject, Player, uses
from mtg_oracle.vocabulary.mana import ManaCost, letters
from mtg_oracle.vocabulary.node import walk

MOST_VARIANTS = 300  # of one ability: the values of X, and the sets of objects that could pay for it
_TAP = v.Cost(tap=True)
_NO_MANA = ManaCost()

Objects = tuple[tuple[InObjects, tuple[GameObject, ...]], ...]
Outcome = tuple[tuple[v.Effect, ...], tuple[Mana, ...]]  # instructions with their choices made, and the mana


@dataclass(slots=True, eq=False)
class Activation:
    """One way to pay for a mana ability, with all that could then come of it."""

    source: GameObject
    instance: AbilityInstance
    ability: v.Activated
    outcomes: list[Outcome]  # triggered mana abilities included
    needs: Mapping[Resource, int]
    cost: ManaCost = _NO_MANA
    objects: Objects = ()
    x: int | None = None

    @property
    def most(self) -> int:
        return max(len(mana) for _, mana in self.outcomes)

    @property
    def picked(self) -> list[GameObject]:
        """The objects of its cost that are the payer's choice."""
        refs = dict(cost_parts.in_objects(self.ability.cost))
        return [each for part, these in self.objects if isinstance(refs[part], v.Choose) for each in these]


def is_mana_ability(game: Game, ability: v.Ability) -> bool:
    """It could add mana, has no target or loyalty cost, and moves no card to or from a library (605.1a)."""
    return (
        isinstance(ability, v.Activated)
        and _adds_mana_untargeted(ability)
        and (game.edition.mana_abilities_may_move_library_cards or not _moves_library_cards(ability))
    )


@lru_cache(maxsize=4096)
def _adds_mana_untargeted(ability: v.Activated) -> bool:
    return _adds_mana(ability.effects) and not ability.targets and ability.cost.loyalty is None


@lru_cache(maxsize=4096)
def _moves_library_cards(ability: v.Activated) -> bool:
    """To or from a library. Scrying, revealing and shuffling leave the cards in it."""
    effects = list(_own(ability.effects))
    moves = [each for each in effects if isinstance(each, v.Move)]
    looked_at = tuple(each for each in effects if isinstance(each, v.Remember | v.Search))
    return bool(
        ability.cost.mill
        or _is_in_library(ability.cost.exile)
        or any(
            isinstance(each, v.Draw | v.Mill) or (isinstance(each, v.Scry) and each.surveil)
            for each in effects
        )
        or any(move.to == "library" or _is_in_library((move.what, looked_at)) for move in moves)
    )


def _is_in_library(terms: object) -> bool:
    return any(each == "library" or isinstance(each, v.TopOf | v.Search) for each in walk(terms))


def _adds_mana(effects: Sequence[v.Effect]) -> bool:
    return any(isinstance(effect, v.AddMana) for effect in _own(effects))


def _own(effects: Sequence[v.Effect]) -> Iterator[v.Effect]:
    """What it could do itself, and not by a token, a granted ability or a delayed trigger."""
    for effect in effects:
        yield effect
        if isinstance(effect, v.May | v.If):
            yield from _own(effect.effects + effect.otherwise)
        elif isinstance(effect, v.ForEach):
            yield from _own(effect.effects)
        elif isinstance(effect, v.Pick):
            yield from _own(sum(effect.options, ()))


@lru_cache(maxsize=4096)
def is_simple(ability: v.Activated) -> bool:
    """Whether it can be used just once, and takes nothing but its own source."""
    cost = ability.cost
    own = v.Cost(
        tap=cost.tap,
        sacrifice=cost.sacrifice and "self",
        remove_counters=cost.remove_counters,
        put_counters=cost.put_counters,
    )
    return cost == own and bool(cost.tap or cost.sacrifice) and not costs.has_x(cost)


@lru_cache(maxsize=1024)
def is_plain(ability: v.Activated) -> bool:
    """Whether it only taps its source and adds mana."""
    return ability.cost == _TAP and len(ability.effects) == 1


def made_by(context: Context, effect: v.AddMana, types: str) -> tuple[Mana, ...]:
    """Mana of these types, as an instruction makes it."""
    source = context.source
    snow = source.is_a("Snow")
    stays = (effect.until_end_of_combat, effect.until_end_of_turn)
    return tuple(Mana(letter, source, snow, effect.only_for, *stays, effect.rider) for letter in types)


@dataclass(slots=True)
class Survey:
    """Lists a player's mana abilities. What cannot be foreseen is left out, and noted."""

    game: Game
    payer: Player
    casting: GameObject | None  # the card that will have left for the stack (601.2a)
    unforeseen: bool = False
    variable: bool = False  # what some ability makes, or whether it can be used, depends on the game
    _simple: dict[GameObject, list[Activation]] = field(default_factory=dict)

    def simple(self, source: GameObject) -> list[Activation]:
        if source not in self._simple:
            self._simple[source] = self._of(source, simple=True)
        return self._simple[source]

    def others(self, source: GameObject) -> list[Activation]:
        return self._of(source, simple=False)

    def _of(self, source: GameObject, simple: bool) -> list[Activation]:
        found: list[Activation] = []
        for instance in source.now.abilities.activated:
            ability = instance.ability
            assert isinstance(ability, v.Activated)
            if ability.instant or (ability.cost.tap and source.tapped) or source is self.casting:
                continue
            if not is_mana_ability(self.game, ability) or is_simple(ability) != simple:
                continue
            self.variable |= ability.condition is not None and source.controller is self.payer
            try:
                context = activating.begin(self.game, self.payer, source, instance)
                if ability.cost.action or activating.cost_changes(context, instance, "activation_costs_more"):
                    self.unforeseen = True
                    continue
                found += (each for each in self._variants(context, instance, ability) if each.outcomes)
            except Illegal:
                continue
        return found if len(found) < 2 else sorted(found, key=lambda each: not is_plain(each.ability))

    def _variants(
        self, context: Context, instance: AbilityInstance, ability: v.Activated
    ) -> list[Activation]:
        source = context.source
        if ability.cost == _TAP:
            cost_parts.check_tap_symbol(source)
            needs = {Resource(source, "untapped"): 1}
            return [Activation(source, instance, ability, self._all_outcomes(context, ability), needs)]
        found = list(islice(self._payments(context, instance, ability), MOST_VARIANTS + 1))
        self.unforeseen |= len(found) > MOST_VARIANTS
        return found

    def _payments(
        self, context: Context, instance: AbilityInstance, ability: v.Activated
    ) -> Iterator[Activation]:
        source, cost = context.source, ability.cost
        parts = cost_parts.in_objects(cost)
        fixed = [None if cost.x_is is None else amounts.natural(context, cost.x_is)]
        for context.x in range(MOST_VARIANTS + 1) if costs.has_x(cost) and cost.x_is is None else fixed:
            try:
                cost_parts.check_source(context, cost)
            except Illegal:
                return
            mana = activating.adjustment(context, instance).apply(costs.mana_of(context, [cost]))
            mana = loosened(mana, self.payer, Purpose("abilities", source), self.game)
            for picks in product(*(self._picks(context, part, ref) for part, ref in parts)):
                objects = tuple((part, picked) for (part, _), picked in zip(parts, picks, strict=True))
                needs = costs.needs(context, self.payer, [cost], objects)
                if most := 1 if ability.once else ability.per_turn:
                    needs[Resource(source, instance.key, most - uses(source)[instance.key])] = 1
                if cost_parts.is_at_hand(needs):
                    context.paid = list(chain(*picks))
                    outcomes = self._all_outcomes(context, ability)
                    yield Activation(source, instance, ability, outcomes, needs, mana, objects, context.x)

    def _picks(self, context: Context, part: InObjects, ref: v.Ref) -> list[tuple[GameObject, ...]]:
        offered = [each for each in part.candidates(context, self.payer, ref) if each is not self.casting]
        if not isinstance(ref, v.Choose):
            return [tuple(offered)] if offered or isinstance(ref, v.Filter) else []
        if ref.at_random:
            self.unforeseen = True
            return []
        most = len(offered) if ref.any_number else amounts.natural(context, ref.count)
        sizes = range(0 if ref.up_to or ref.any_number else most, most + 1)
        picks = list(islice(chain(*(combinations(offered, size) for size in sizes)), MOST_VARIANTS + 1))
        self.unforeseen |= len(picks) > MOST_VARIANTS
        return [
            each for each in picks if not ref.total_power or references.total_power(each) >= ref.total_power
        ]

    def _all_outcomes(self, context: Context, ability: v.Activated) -> list[Outcome]:
        outcomes = self._outcomes(context, ability.effects)
        outcomes = [each for each in outcomes if each[1]]
        if not ability.cost.tap:
            return outcomes
        source = context.source
        outcomes = [(own, mana_production.as_replaced(source, self.payer, mana)) for own, mana in outcomes]
        if "tapped_for_mana" not in statics.index(self.game).watchers:
            return outcomes
        return [(own, lot) for own, mana in outcomes for lot in self._with_triggered(source, mana)]

    def _with_triggered(self, source: GameObject, made: tuple[Mana, ...]) -> list[tuple[Mana, ...]]:
        lots = [made]
        for knowing, trigger in self._mana_triggers(source, made):
            extras = self._outcomes(knowing, trigger.effects)
            lots = [lot + extra for lot in lots for _, extra in extras]
        return lots

    def _mana_triggers(
        self, source: GameObject, made: tuple[Mana, ...]
    ) -> Iterator[tuple[Context, v.Triggered]]:
        for active in statics.index(self.game).watchers["tapped_for_mana"]:
            ability, event = active.ability, mana_production.tapping(source, self.payer, made)
            assert isinstance(ability, v.Triggered)
            if triggers.is_mana_trigger(ability) and any(
                patterns.happened(active.context, on, event) for on in ability.on
            ):
                context = active.context.copy()
                context.event, context.subjects = event, [source]
                if amounts.holds(context, ability.provided) and amounts.holds(context, ability.condition):
                    yield context, ability

    def _outcomes(self, context: Context, effects: Sequence[v.Effect]) -> list[Outcome]:
        if len(effects) == 1:
            return self._outcomes_of(context, effects[0])
        outcomes: list[Outcome] = [((), ())]
        for place, effect in enumerate(effects):
            if place and not _adds_mana(effects[place - 1 : place]) and _adds_mana([effect]):
                self.unforeseen = True  # it may go by what the instruction before it came to
            options = self._outcomes_of(context, effect)
            outcomes = [(done + more, mana + extra) for done, mana in outcomes for more, extra in options]
        return outcomes

    def _outcomes_of(self, context: Context, effect: v.Effect) -> list[Outcome]:
        match effect:
            case v.AddMana():
                their_own = effect.who == "you" and context.you is self.payer
                if not their_own and self.payer not in references.players(context, effect.who):
                    return [((effect,), ())]
                self.variable |= not isinstance(effect.amount, int) or effect.like is not None
                if isinstance(effect.amount, v.UnspentMana):  # paying changes what it goes by
                    self.unforeseen = True
                    return []
                times = amounts.natural(context, effect.amount, self.payer)
                self.game.could_differ |= effect.rider is not None  # it matters which mana pays
                if effect.mixed:
                    return self._mixtures(context, effect, times)
                return [
                    ((_settled(effect, choice),), made_by(context, effect, letters(choice) * times))
                    for choice in (
                        mana_types.options(context, effect) or [""] if effect.like else effect.mana
                    )
                ]
            case _ if not _adds_mana([effect]):
                return [((effect,), ())]
            case v.If():
                self.variable = True
                branch = "effects" if amounts.holds(context, effect.condition) else "otherwise"
                inner = self._outcomes(context, getattr(effect, branch))
                return [((v.changed(effect, **{branch: settled}),), mana) for settled, mana in inner]
            case v.Pick():
                return [outcome for option in effect.options for outcome in self._outcomes(context, option)]
        self.unforeseen = True
        return [((effect,), ())]

    def _mixtures(self, context: Context, effect: v.AddMana, count: int) -> list[Outcome]:
        mix = combinations_with_replacement if effect.mixed == "freely" else combinations
        lots = ["".join(each) for each in islice(mix(effect.mana, count), MOST_VARIANTS + 1)]
        self.unforeseen |= len(lots) > MOST_VARIANTS
        return [
            ((v.changed(effect, mana=(lot,), amount=1, mixed=None),), made_by(context, effect, lot))
            for lot in lots
        ]


def _settled(effect: v.AddMana, choice: str) -> v.AddMana:
    return effect if len(effect.mana) == 1 else v.changed(effect, mana=(choice,), like=None)
