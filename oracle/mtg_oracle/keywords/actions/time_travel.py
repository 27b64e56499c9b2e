"""Time travel: add or remove a time counter on any of your permanents and suspended cards that have one."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.events import performing as events
from mtg_oracle.queries import amounts, references
from mtg_oracle.queries.possibility import always
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import handles


class TimeTravel(v.Effect, frozen=True):
    """Time travel (701.56). The player picks what gains a counter, and then what loses one."""

    scales = True
    amount: v.Amount = 1  # how many times


_IN_TIME = v.Together(
    (
        v.Filter(controller="you", counter="time"),
        v.Filter(("suspend",), zone="exile", owner="you", counter="time"),
    )
)


@handles(TimeTravel, possible=always)
def _time_travel(context: Context, effect: TimeTravel) -> None:
    game, you, source = context.game, context.you, context.source
    for _ in range(amounts.natural(context, effect.amount)):
        options = references.objects(context, _IN_TIME)
        later = decisions.pick(game, you, source, options, 0, len(options))
        others = [each for each in options if each not in later]
        sooner = decisions.pick(game, you, source, others, 0, len(others))
        events.perform(
            game, [events.counters(each, "time", 1 if each in later else -1) for each in later + sooner]
        )


TIME_TRAVEL = KeywordAction(
    name="time travel",
    rule={"2026": "701.56"},
    terms=(TimeTravel,),
    wordings=(Wording("deed", '"time travel"', lambda _: [TimeTravel()]),),
)
