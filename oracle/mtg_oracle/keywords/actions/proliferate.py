"""Proliferate: give any permanents and players one more of each kind of counter that they have."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.events import performing as events
from mtg_oracle.keywords.occurring import happens, whenever_a_player
from mtg_oracle.queries.possibility import always
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import handles, record
from mtg_oracle.state.objects import Entity

_PROLIFERATES = v.KeywordEvent("proliferates")


class Proliferate(v.Effect, frozen=True):
    """Proliferate (701.34)."""


@handles(Proliferate, possible=always)
def _proliferate(context: Context, _: Proliferate) -> None:
    game = context.game
    everything: list[Entity] = [*game.battlefield, *game.in_turn_order()]
    bearers = [each for each in everything if each.counters]
    chosen = decisions.pick(game, context.you, context.source, bearers, 0, len(bearers))
    done = events.perform(game, [events.counters(each, kind, 1) for each in chosen for kind in each.counters])
    record(context, list(dict.fromkeys(event.subject for event in done if event.subject)))
    happens(context, _PROLIFERATES, context.you)


PROLIFERATE = KeywordAction(
    name="proliferate",
    rule={"2014": "701.24", "2019": "701.26", "2026": "701.34"},
    terms=(Proliferate,),
    wordings=(
        Wording("deed", '"proliferate"', lambda _: [Proliferate()]),
        whenever_a_player("proliferate", _PROLIFERATES),
    ),
    events={_PROLIFERATES: "{player} proliferates"},
)
