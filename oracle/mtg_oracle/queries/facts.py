"""What the terms of `vocabulary.facts` come to."""

from collections.abc import Sequence

from mtg_oracle import vocabulary as v
from mtg_oracle.errors import NotSupported
from mtg_oracle.queries import amounts, mana_types, patterns, references
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import evaluates
from mtg_oracle.state.objects import Entity
from mtg_oracle.state.turn import GameSoFar
from mtg_oracle.vocabulary.mana import letters

MOST_EXPONENT = 1000


@evaluates(v.Raised)
def raised(context: Context, amount: v.Raised) -> int:
    exponent = amounts.natural(context, amount.exponent)
    if exponent > MOST_EXPONENT:
        raise NotSupported(f"a power above {MOST_EXPONENT}")
    return int(amount.base**exponent)


@evaluates(v.CouldProduce)
def could_produce(context: Context, condition: v.CouldProduce) -> bool:
    like = v.AddMana((condition.mana,), like="could_produce", of=condition.of)
    return bool(mana_types.options(context, like))


@evaluates(v.InIdentity)
def in_identity(context: Context, condition: v.InIdentity) -> bool:
    like = v.AddMana((letters(condition.color),), like="commander_identity")
    return bool(mana_types.options(context, like))


@evaluates(v.CommandCasts)
def command_casts(context: Context, amount: v.CommandCasts) -> int:
    return sum(each.piece.command_casts for each in references.objects(context, amount.of))


@evaluates(v.TallyOfGame)
def tally_of_game(context: Context, tally: v.TallyOfGame) -> int:
    history = (*context.game.state(GameSoFar).history, *context.game.turn.history)
    return sum(patterns.happened(context, tally.on, event) for event in history)


@evaluates(v.TurnsBegun)
def turns_begun(context: Context, _: v.TurnsBegun) -> int:
    so_far = context.game.state(GameSoFar)
    if not so_far.is_whole:
        raise NotSupported("how many turns a player has had is known only from the game's first turn on")
    return [*so_far.turns, context.game.active].count(context.you)


@evaluates(v.PaidToCast)
def paid_to_cast(context: Context, _: v.PaidToCast) -> Sequence[Entity]:
    return (context.source.origin or context).paid
