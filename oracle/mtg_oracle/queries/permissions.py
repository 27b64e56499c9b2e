"""Effects that let a player play a card from somewhere other than their hand (601.3)."""

from mtg_oracle import vocabulary as v
from mtg_oracle.queries import amounts, references, statics
from mtg_oracle.state.context import ActiveAbility, ResolvedEffect
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import GameObject, Player, uses


def find(game: Game, player: Player, card: GameObject, as_land: bool) -> ActiveAbility | None:
    """One with no strings attached, if there are several."""
    found = []
    for active in statics.index(game).permits:
        permit, context = active.ability, active.context
        assert isinstance(permit, v.Permit)
        spent = permit.once_per_turn and uses(player)[active.key]
        if active.controller is not player or spent or (as_land and permit.spells_only):
            continue
        if references.includes(context, permit.what, card) and amounts.holds(context, permit.condition):
            found.append((permit.once_per_turn or bool(permit.grants), active))
    return min(found, key=lambda pair: pair[0])[1] if found else None


def use(game: Game, active: ActiveAbility | None, played: GameObject) -> None:
    """What the permission grants stays with the spell or land (400.7b, 400.7i)."""
    if active and isinstance(active.ability, v.Permit):
        uses(active.controller)[active.key] += 1
        if active.ability.grants:
            gains: tuple[v.Change, ...] = (v.Grant(abilities=active.ability.grants),)
            game.lasting.append(
                ResolvedEffect(
                    active.context.copy(), "forever", game.tick(), game.turn.number, {played: gains}
                )
            )
            game.touch()
