"""Goad: until your next turn a creature must attack, and another player if it can."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction
from mtg_oracle.events import performing as events
from mtg_oracle.queries import references
from mtg_oracle.queries.possibility import enough_permanents
from mtg_oracle.state.context import Context, Event, ResolvedEffect
from mtg_oracle.state.instructions import handles

_GOADED = v.KeywordEvent("goaded")


class Goad(v.Effect, frozen=True):
    """Goad creatures (701.15)."""

    what: v.Ref  # the creatures


@handles(Goad, possible=lambda context, effect: enough_permanents(context, effect.what))
def _goad(context: Context, effect: Goad) -> None:
    game = context.game
    for creature in references.permanents(context, effect.what):
        game.lasting.append(
            ResolvedEffect(context, "your_next_turn", game.tick(), game.turn.number, goaded=creature)
        )
        events.commit(game, [Event(_GOADED, creature, player=context.you)])


GOAD = KeywordAction(
    name="goad",
    rule={"2019": "701.37", "2026": "701.15"},
    terms=(Goad,),
    named_in=("combat.attackers",),
    events={_GOADED: "{player} goads {subject}"},
)
