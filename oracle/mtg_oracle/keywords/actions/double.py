"""Double: add to a number as much as it is."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.events import performing as events
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Item, Reading, need
from mtg_oracle.grammar.phrases import things
from mtg_oracle.queries import references
from mtg_oracle.queries.possibility import enough_permanents
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import handles, record


class DoubleCounters(v.Effect, frozen=True):
    """Double each kind of counter on permanents (701.10e)."""

    on: v.Ref  # the permanents


@handles(DoubleCounters, possible=lambda context, effect: enough_permanents(context, effect.on))
def _double_counters(context: Context, effect: DoubleCounters) -> None:
    bearers = references.permanents(context, effect.on)
    events.perform(
        context.game, [events.counters(it, *kind) for it in bearers for kind in it.counters.items()]
    )
    record(context, bearers)


def _read_counters(r: Reading, on: Parse) -> list[Item]:
    bearer = things.permanent(r, on)
    return r.acted_on(bearer, [DoubleCounters(bearer.ref)])


def _read_life(r: Reading, whose: Parse) -> list[Item]:
    """By gaining or losing life (701.10d)."""
    player = things.player(r, whose)
    need(not player.indefinite)
    return [v.SetLife(v.Times(2, v.Stat("life", "affected")), player.ref)]


DOUBLE = KeywordAction(
    name="double",
    rule={"2019": "701.9", "2026": "701.10"},
    terms=(v.Apply, v.PutCounters, DoubleCounters),
    wordings=(
        Wording("deed", '"double the number of each kind of counter on" thing', _read_counters),
        Wording("deed", '"double" possessor "life total"', _read_life),
    ),
)
