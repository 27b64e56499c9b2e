"""Effects that let a player play a card from somewhere other than their hand (601.3)."""

from mtg_oracle import vocabulary as v
from mtg_oracle.queries import amounts, references, statics
from mtg_oracle.state.context import ActiveAbility, Context, ResolvedEffect
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import GameObject, Player, uses

_EXILED_INSTEAD = v.Replace(v.On("moves", "remembered", destination="graveyard"), "exile")


def find(game: Game, player: Player, card: GameObject, played: GameObject) -> ActiveAbility | None:
    """To play a card as this spell or land. Of several, a free one, or one with no strings attached."""
    as_land = played.zone == "battlefield"
    found = []
    for active in statics.index(game).permits:
        permit, context = active.ability, active.context
        assert isinstance(permit, v.Permit)
        spent = permit.once_per_turn and uses(player)[active.key]
        if active.controller is not player or spent or (as_land and permit.spells_only):
            continue
        if not references.includes(context, permit.what, card) or not amounts.holds(
            context, permit.condition
        ):
            continue
        if references.includes(context, permit.fits, played, in_zone=False):
            strings = permit.once_per_turn or bool(permit.grants) or permit.then_exiled
            found.append(((not permit.free, strings), active))
    return min(found, key=lambda pair: pair[0])[1] if found else None


def is_free(active: ActiveAbility | None) -> bool:
    return active is not None and isinstance(active.ability, v.Permit) and active.ability.free


def exile_afterwards(context: Context, spell: GameObject) -> None:
    game = context.game
    lasting = ResolvedEffect(
        context.copy(), "end_of_turn", game.tick(), game.turn.number, ability=_EXILED_INSTEAD
    )
    lasting.context.remembered, lasting.context.followed = [spell], frozenset()
    game.lasting.append(lasting)
    game.touch()


def use(game: Game, active: ActiveAbility | None, played: GameObject) -> None:
    """What the permission grants stays with the spell or land (400.7b, 400.7i)."""
    if active and isinstance(active.ability, v.Permit):
        uses(active.controller)[active.key] += 1
        if active.ability.then_exiled and played.zone == "stack":
            exile_afterwards(active.context, played)
        if active.ability.grants:
            gains: tuple[v.Change, ...] = (v.Grant(abilities=active.ability.grants),)
            game.lasting.append(
                ResolvedEffect(
                    active.context.copy(), "forever", game.tick(), game.turn.number, {played: gains}
                )
            )
            game.touch()
