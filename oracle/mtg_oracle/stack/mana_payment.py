"""Finding the mana for a cost (601.2g, 605.3a): from the pool, then from lands, then from other sources that
take nothing but themselves, and last from as few as will do of those that cost something more."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from mtg_oracle import vocabulary as v
from mtg_oracle.errors import Illegal, NotSupported
from mtg_oracle.stack import activating, mana_abilities, mana_matching
from mtg_oracle.stack.cost_parts import Resource, is_at_hand
from mtg_oracle.stack.mana_matching import Purpose, Supply
from mtg_oracle.state import decisions
from mtg_oracle.state.game import Game
from mtg_oracle.state.mana import Mana
from mtg_oracle.state.objects import GameObject, Player
from mtg_oracle.vocabulary.mana import ManaCost, parse_cost

MOST_ACTIVATIONS = 40  # in one payment, of mana abilities that are not simple
MOST_SEQUENCES = 3000  # of such activations, tried for one payment

Activations = Sequence["mana_abilities.Activation"]


@dataclass(slots=True, eq=False)
class Due:
    """Mana to be paid."""

    mana: ManaCost
    purpose: Purpose
    committed: Counter[Resource]  # what the rest of the cost takes
    named: Sequence[GameObject] | None  # all these sources are used, and no others


@dataclass(slots=True)
class Step:
    activation: mana_abilities.Activation
    effects: tuple[v.Effect, ...]
    spent: Sequence[Mana] = ()


@dataclass(slots=True)
class ManaPlan:
    due: Due
    steps: list[Step] = field(default_factory=list)
    spent: Sequence[Mana] = ()
    search: _Search | None = None
    sequence: Activations = ()  # the last of the steps, whose order matters


def plan(game: Game, payer: Player, choices: Sequence[Due], casting: GameObject | None) -> ManaPlan:
    """For the first of the choices that can be paid. Changes nothing and asks nothing. Raises Illegal."""
    if not choices:
        raise Illegal("more is named to help pay than the cost has use for")
    if not (choices[0].mana.value or choices[0].named):
        return ManaPlan(choices[0])
    survey = mana_abilities.Survey(game, payer, casting)
    searches = [_Search(survey, due) for due in choices]
    for attempt in (_Search.simply, _Search.thoroughly):
        for search in searches:
            if found := attempt(search):
                return found
    if survey.unforeseen or any(search.is_unsure() for search in searches):
        raise NotSupported("it cannot be worked out whether the mana abilities could pay for it")
    if any(search.has_all_named() for search in searches):
        raise Illegal("there is not enough mana")
    raise Illegal("something named to pay cannot do so now")


class _Search:
    def __init__(self, survey: mana_abilities.Survey, due: Due) -> None:
        self.survey, self.due, self.payer = survey, due, survey.payer
        self.free: list[Activations] = []  # by source: one of each may be used, before all else
        self.costly: Activations = ()
        self.kinds: dict[mana_abilities.Activation, int] = {}
        self.wanted: Counter[str] = Counter()
        self.tried = 0
        self.cut_off = self.could_go_deeper = False

    def simply(self) -> ManaPlan | None:
        game, named = self.survey.game, self.due.named
        if named and len(set(named)) < len(named):
            raise Illegal("a source is named twice to pay")
        theirs = (
            each for each in (game.battlefield if named is None else named) if each.controller is self.payer
        )
        self.free = _affordable([self.survey.simple(each) for each in theirs], self.due.committed)
        if len({each[0].outcomes[0][1][0].type for each in self.free}) > 1:
            self.wanted = wanted_later(game, self.payer)
        if len(self.free) > 1:
            self.free.sort(key=lambda activations: reluctance(activations, self.wanted))
        if named is not None:
            return self._match((), self.free, self.due.mana) if len(self.free) == len(named) else None
        lands = [each for each in self.free if each[0].source.is_a("Land")]
        found = self._match((), lands, self.due.mana)
        return found or (self._match((), self.free, self.due.mana) if len(lands) < len(self.free) else None)

    def thoroughly(self) -> ManaPlan | None:
        game, named = self.survey.game, self.due.named
        sources = [*game.battlefield, *self.payer.hand, *self.payer.graveyard] if named is None else named
        others = [self.survey.others(each) for each in sources]
        others += (self.survey.simple(each) for each in sources if each.controller is not self.payer)
        costly = [each for found in _affordable(others, self.due.committed) for each in found]
        # What is sacrificed without being tapped may first be of use in another way.
        tapping = (each for found in self.free for each in found if each.ability.cost.tap)
        used = {resource.holder for each in (*costly, *tapping) for resource in each.needs}
        late = [it for found in self.free for it in found if it.source in used and not it.ability.cost.tap]
        self.free = [kept for found in self.free if (kept := [each for each in found if each not in late])]
        self.costly = sorted(costly + late, key=lambda each: (len(each.needs), each.cost.value - each.most))
        numbers: dict[object, int] = {}
        self.kinds = {each: numbers.setdefault(self._kind(each), len(numbers)) for each in self.costly}
        return self.after(()) if self.costly and self._could_suffice() else None

    def has_all_named(self) -> bool:
        able = {each.source for found in (*self.free, self.costly) for each in found}
        return able.issuperset(self.due.named or ())

    def is_unsure(self) -> bool:
        """One activation may change what another makes, which the search does not follow."""
        needs = (need for found in (*self.free, self.costly) for each in found for need in each.needs)
        return self.cut_off or (
            self.survey.variable and any(it.what not in ("untapped", "life") for it in needs)
        )

    def _could_suffice(self) -> bool:
        everything = (each for found in (*self.free, self.costly) for each in found)
        made = {*self.payer.pool, *(mana for each in everything for _, lot in each.outcomes for mana in lot)}
        if not all(any(mana.pays(it) for mana in made) for it in self.due.mana.symbols):
            return False
        gaining = [each for each in self.costly if each.most > each.cost.value]
        if not all(each.needs for each in gaining):
            return self.has_all_named()
        gain = sum(
            (each.most - each.cost.value) * min(it.stock // amount for it, amount in each.needs.items())
            for each in gaining
        )
        return self.has_all_named() and self._at_hand(()) + gain >= self.due.mana.value

    def _at_hand(self, sequence: Activations) -> int:
        """At most how much mana there is after a sequence."""
        free = sum(max(each.most for each in found) for found in self.free)
        return self.payer.pool.total() + free + sum(each.most - each.cost.value for each in sequence)

    def after(self, start: Activations) -> ManaPlan | None:
        """With as few further activations as will do."""
        for more in range(MOST_ACTIVATIONS):
            self.could_go_deeper = False
            found = next(self._extend(tuple(start), more, set()), None)
            if found or not self.could_go_deeper:
                return found
        self.cut_off = True
        return None

    def _extend(self, sequence: Activations, more: int, seen: set[object]) -> Iterator[ManaPlan]:
        if (order := self._what_matters(sequence)) in seen or not _in_order(sequence):
            return
        seen.add(order)
        if not is_at_hand(used := sum((Counter(each.needs) for each in sequence), self.due.committed)):
            return
        self.tried += 1
        if self.tried > MOST_SEQUENCES:
            self.cut_off, self.could_go_deeper = True, False
            return
        free = _affordable(self.free, used)
        if sequence and sequence[-1].cost.value and not self._match(sequence, free, ManaCost()):
            return
        best = max(0, *(each.most - each.cost.value for each in self.costly))
        if self._at_hand(sequence) + more * best < self.due.mana.value:
            self.could_go_deeper |= best > 0
        elif more:
            for each in self.costly:
                yield from self._extend((*sequence, each), more - 1, seen)
        else:
            self.could_go_deeper = True
            able = {each.source for found in (*free, sequence) for each in found}
            if able.issuperset(self.due.named or ()) and (
                found := self._match(sequence, free, self.due.mana)
            ):
                yield found

    def _what_matters(self, sequence: Activations) -> object:
        """Among activations in a row that cost no mana, the order does not."""
        runs = groupby(sequence, lambda each: bool(each.cost.value))
        kinds = ((costs_mana, [self.kinds[each] for each in run]) for costs_mana, run in runs)
        return tuple(tuple(run if costs_mana else sorted(run)) for costs_mana, run in kinds)

    def _kind(self, activation: mana_abilities.Activation) -> object:
        """Activations that take the same and make the same are interchangeable."""
        lots = tuple(tuple(mana._replace(source=None) for mana in lot) for _, lot in activation.outcomes)
        restricted = any(mana.only_for for lot in lots for mana in lot)
        source = activation.source if self.due.named or activation.cost.value or restricted else None
        return source, activation.cost, frozenset(activation.needs.items()), lots

    def _match(self, sequence: Activations, free: Sequence[Activations], mana: ManaCost) -> ManaPlan | None:
        options = [[(each, outcome) for each in found for outcome in each.outcomes] for found in free]
        supplies = [
            Supply([lot for _, lot in each.outcomes], place) for place, each in enumerate(sequence, 1)
        ]
        supplies += (Supply([lot for _, (_, lot) in these]) for these in options)
        costs: list[tuple[ManaCost, Purpose]] = [
            (each.cost, Purpose("abilities", each.source)) for each in sequence
        ]
        match = mana_matching.match(
            [*costs, (mana, self.due.purpose)], self.payer.pool, supplies, self.wanted
        )
        if match is None:
            return None
        steps = []
        for place, these in enumerate(options, len(sequence)):
            if place in match.lots or self.due.named:
                activation, (effects, _) = these[match.lots.get(place, 0)]
                steps.append(Step(activation, effects))
        steps.sort(key=lambda step: bool(step.activation.ability.cost.sacrifice))  # others may count it first
        for place, each in enumerate(sequence):
            steps.append(Step(each, each.outcomes[match.lots.get(place, 0)][0], match.spent[place]))
        return ManaPlan(self.due, steps, match.spent[-1], self, sequence)


def _affordable(groups: Sequence[Activations], used: Counter[Resource]) -> list[Activations]:
    def fits(activation: mana_abilities.Activation) -> bool:
        return all(used[resource] + amount <= resource.stock for resource, amount in activation.needs.items())

    return [kept for found in groups if (kept := list(filter(fits, found)) if used else found)]


def _in_order(sequence: Activations) -> bool:
    """Whether nothing is needed after it has gone."""
    gone: set[object] = set()
    for each in sequence:
        if each.source in gone or any(resource.holder in gone for resource in each.needs):
            return False
        gone.update(resource.holder for resource in each.needs if resource.what == "itself")
    return True


def wanted_later(game: Game, player: Player) -> Counter[str]:
    """The colours that the player's other cards call for, which generic costs spare if they can."""
    costs = [card.now.mana_cost for card in player.hand]
    for permanent in game.battlefield:
        if permanent.controller is player:
            costs += (
                each.ability.cost.mana
                for each in permanent.now.abilities.activated
                if isinstance(each.ability, v.Activated)
            )
    return Counter(letter for cost in costs for symbol in parse_cost(cost).symbols for letter in symbol)


def reluctance(activations: Activations, wanted: Counter[str]) -> tuple[int, ...]:
    """The sources that are least missed are used first."""
    source = activations[0].source
    made = {mana.type for each in activations for _, lot in each.outcomes for mana in lot}
    return (
        not source.is_a("Land"),
        not mana_abilities.is_plain(activations[0].ability),
        len(source.now.abilities.activated) > len(activations) or source.is_a("Creature"),
        sum(wanted[each] for each in made),
        len(made),
    )


def choose_objects(found: ManaPlan) -> ManaPlan:
    """The payer picks what the mana abilities take, among the picks that leave the cost payable."""
    place = 0
    while found.search and place < len(found.sequence):
        search, planned = found.search, found.sequence[place]
        if planned.picked:
            plans: dict[frozenset[GameObject], ManaPlan] = {}
            for each in search.costly:
                if (each.source, each.instance, each.x) == (planned.source, planned.instance, planned.x):
                    search.tried = 0
                    if other := search.after((*found.sequence[:place], each)):
                        plans[frozenset(each.picked)] = other
            if search.cut_off:
                raise NotSupported("there are too many ways to try to pay that mana")
            found = _pick(search.payer, planned.source, plans)
        place += 1
    return found


def _pick(payer: Player, source: GameObject, plans: dict[frozenset[GameObject], ManaPlan]) -> ManaPlan:
    options = sorted({each for picked in plans for each in picked}, key=lambda each: each.serial)
    least, most = min(map(len, plans)), max(map(len, plans))
    picked = decisions.pick(
        source.game, payer, source, options, least, most, lambda it: frozenset(it) in plans
    )
    return plans[frozenset(picked)]


def carry_out(game: Game, payer: Player, found: ManaPlan) -> Sequence[Mana]:
    """Activates the mana abilities and takes the mana from the pool. Gives what was spent."""
    for step in found.steps:
        spent = _take(payer, step.spent, step.activation.cost, Purpose("abilities", step.activation.source))
        activating.activate_during_payment(game, payer, step.activation, step.effects, spent)
    return _take(payer, found.spent, found.due.mana, found.due.purpose)


def _take(payer: Player, planned: Sequence[Mana], cost: ManaCost, purpose: Purpose) -> Sequence[Mana]:
    if not planned:
        return ()
    spent = Counter(planned)
    if any(payer.pool[mana] < count for mana, count in spent.items()):  # as when a trigger gave a choice
        match = mana_matching.match([(cost, purpose)], payer.pool, (), Counter())
        if match is None:
            raise NotSupported("the mana abilities did not make the mana that was foreseen")
        spent = Counter(match.spent[0])
    payer.pool -= spent
    return list(spent.elements())
