"""The abilities and effects that are at work just now, other than those of the layers (604, 613.11)."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import zone_of
from mtg_oracle.cards.intrinsic import COUNTER_ABILITIES
from mtg_oracle.queries import amounts, durations, references
from mtg_oracle.state.context import ActiveAbility, static_context
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import Entity, GameObject, Player


@dataclass(slots=True)
class Index:
    """Each table is by the name of a rule or the kind of an event; state triggers are under "state"."""

    rules: dict[str, list[ActiveAbility]] = field(default_factory=lambda: defaultdict(list))
    replacements: dict[str, list[ActiveAbility]] = field(default_factory=lambda: defaultdict(list))
    permits: list[ActiveAbility] = field(default_factory=list)
    watchers: dict[str, list[ActiveAbility]] = field(default_factory=lambda: defaultdict(list))

    def add(self, active: ActiveAbility) -> None:
        match ability := active.ability:
            case v.Rule():
                self.rules[ability.rule].append(active)
            case v.Permit():
                self.permits.append(active)
            case v.Replace():
                self.replacements[ability.on.event].append(active)
            case v.Prevent():
                self.replacements["damage"].append(active)
            case v.Enters() if ability.what != "self":  # its own are looked for as it enters (614.12)
                self.replacements["enters"].append(active)
            case v.Triggered():
                for kind in dict.fromkeys(on.event for on in ability.on) or ["state"]:
                    self.watchers[kind].append(active)


def index(game: Game) -> Index:
    if game.stale:
        game.refresh()
    found: Index | None = game.cache.index
    if found is None:
        game.cache.index = found = Index()
        for source in (*game.battlefield, *game.cache.elsewhere):
            if source.derived.abilities.active or source.counters:
                for active in of_object(source):
                    found.add(active)
        for lasting in game.lasting:
            if lasting.ability and durations.has_begun(game, lasting):
                found.add(
                    ActiveAbility(lasting.ability, lasting.context, lasting, lasting.context.you, lasting)
                )
    return found


def of_object(source: GameObject) -> Iterator[ActiveAbility]:
    context = static_context(source)
    for held in source.now.abilities.active:
        if zone_of(held.ability) in (source.zone, "anywhere"):
            yield ActiveAbility(held.ability, context, (source, held.key), source.controller)
    if source.zone == "battlefield":
        for kind in source.counters:
            for ability in COUNTER_ABILITIES.get(kind, ()):
                yield ActiveAbility(ability, context, (source, ability), source.controller)


@dataclass(slots=True)
class Applied:
    """A rule as it applies to one object or player."""

    rule: v.Rule
    active: ActiveAbility
    affected: Entity

    @property
    def amount(self) -> int:
        return amounts.value_for(self.active.context, self.rule.amount, self.affected)

    @property
    def timestamp(self) -> int:
        return (self.active.lasting or self.active.context.source).timestamp

    @property
    def cost(self) -> v.Cost | None:
        """With how often it is due worked out."""
        cost = self.rule.cost
        return cost and v.changed(cost, times=amounts.natural(self.active.context, cost.times, self.affected))

    def binds(self, player: Player) -> bool:
        return references.includes(self.active.context, self.rule.by, player)

    def covers(self, other: Entity | None) -> bool:
        """Whether it holds for this counterpart."""
        context = self.active.context
        outer, context.affected = context.affected, self.affected
        covered = references.includes(context, self.rule.other, other, in_zone=False)
        context.affected = outer
        return covered


_IN_ANY_ZONE = frozenset(
    {
        "cant_be_cast",
        "cast_as_instant",
        "may_be_cast_for",
        "has_as_cast",
        "costs_more",
        "costs_less",
        "costs_at_least",
        "damage_cant_be_prevented",
    }
    | {"cant_enter", "cant_be_countered"}
)


def rules(game: Game, name: v.RuleName, entity: Entity) -> list[Applied]:
    """The rules of one name that apply to an object or player."""
    candidates = index(game).rules.get(name, [])
    if isinstance(entity, GameObject) and entity.zone == "stack" and entity not in game.cache.elsewhere:
        candidates = [*candidates, *of_object(entity)]  # a spell being proposed has its own abilities already
    elif isinstance(entity, GameObject) and entity.is_permanent and entity not in game.battlefield:
        # what it says of itself alone holds already (614.17d)
        own = (each for each in of_object(entity) if getattr(each.ability, "what", None) == "self")
        candidates = [*candidates, *own]
    found = []
    for active in candidates:
        rule, context = active.ability, active.context
        if isinstance(rule, v.Rule) and rule.rule == name:
            if rule.spells == "next" and entity in game.stack:  # it was cast before
                continue
            outer, context.affected = context.affected, entity
            included = references.includes(context, rule.what, entity, name not in _IN_ANY_ZONE)
            if included and amounts.holds(context, rule.condition):
                found.append(Applied(rule, active, entity))
            context.affected = outer
    return found


def ruled(game: Game, name: v.RuleName, entity: Entity) -> bool:
    return bool(rules(game, name, entity))


def cannot_become(member: GameObject, word: str) -> bool:
    return any(each.rule.word == word for each in rules(member.game, "cant_become", member))
