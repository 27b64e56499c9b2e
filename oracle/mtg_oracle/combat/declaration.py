"""What declaring attackers and declaring blockers have in common: restrictions and costs."""

from collections.abc import Collection, Sequence
from functools import cache, partial

from mtg_oracle import vocabulary as v
from mtg_oracle.combat.requirements import Limits, Pair
from mtg_oracle.queries import statics
from mtg_oracle.stack import costs
from mtg_oracle.state.context import Context
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import Entity, GameObject, Player
from mtg_oracle.state.removal_from_combat import can_fight
from mtg_oracle.vocabulary.mana import ManaCost


def is_ready(creature: GameObject, player: Player) -> bool:
    """Whether it is in a state to be declared (508.1a, 509.1a)."""
    return can_fight(creature) and creature.controller is player and not creature.tapped


def restrictions(game: Game, name: v.RuleName, pair: Pair) -> list[statics.Applied]:
    """One that speaks of the defending player means the one who would be (508.5)."""
    if name == "cant_attack":
        game.combat.proposed = defending_player(pair[1])
    found = [each for each in statics.rules(game, name, pair[0]) if each.covers(pair[1])]
    game.combat.proposed = None
    return found


def defending_player(defender: Entity) -> Player | None:
    """The player whom an attack is against (508.5)."""
    if isinstance(defender, Player):
        return defender
    return defender.protector if defender.is_a("Battle") else defender.controller


def is_forbidden(game: Game, name: v.RuleName, pair: Pair) -> bool:
    return any(each.rule.cost is None for each in restrictions(game, name, pair))


def free_pairs(
    game: Game, name: v.RuleName, possible: Sequence[Pair], declared: Sequence[Pair]
) -> list[Pair]:
    """Nobody has to pay a cost in order to obey a requirement (508.1d, 509.1c)."""
    return [pair for pair in possible if pair in declared or not restrictions(game, name, pair)]


def limits(game: Game, alone: v.RuleName, most: v.RuleName) -> Limits:
    """The restrictions on how many may take part (506.5), looked up once for all the declarations judged."""
    needs_company = cache(partial(statics.ruled, game, alone))
    limits_on = cache(lambda pair: [(each.active, each.amount) for each in restrictions(game, most, pair)])

    def too_few(declared: Sequence[Pair]) -> bool:
        creatures = {creature for creature, _ in declared}
        return len(creatures) == 1 and needs_company(creatures.pop())

    def too_many(declared: Sequence[Pair]) -> bool:
        counted: dict[object, set[GameObject]] = {}
        for pair in declared:
            for limit, amount in limits_on(pair):
                counted.setdefault(limit, set()).add(pair[0])
                if len(counted[limit]) > amount:
                    return True
        return False

    return Limits(too_few, too_many)


def total_cost(
    game: Game, player: Player, name: v.RuleName, declared: Sequence[Pair], tapping: Collection[GameObject]
) -> costs.TotalCost | None:
    """The total cost, with each price paid once for each creature (508.1h, 509.1d)."""
    prices = {(each.active, pair[0]): each for pair in declared for each in restrictions(game, name, pair)}
    if not prices:
        return None
    due = [cost for each in prices.values() if (cost := each.cost)]
    mana = sum(
        (costs.mana_of(each.active.context, [each.cost]) for each in prices.values() if each.cost),
        ManaCost(),
    )
    return costs.TotalCost(Context(game, declared[0][0], player), player, due, mana, reserved=tapping)


def pay(due: costs.TotalCost | None) -> None:
    if due:
        costs.settle(due)
