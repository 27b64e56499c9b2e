"""Adapt: it gets +1/+1 counters if it has none."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Item, Reading
from mtg_oracle.grammar.phrases import amounts as amount_phrases
from mtg_oracle.keywords.occurring import happens
from mtg_oracle.keywords.shorthand import has_counter
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow, handles

_ADAPTS = v.KeywordEvent("adapts")


class Adapt(v.Effect, frozen=True):
    """This permanent adapts (701.46)."""

    amount: v.Amount  # how many counters


@handles(Adapt, possible=lambda context, _: context.source.is_permanent)
def _adapt(context: Context, effect: Adapt) -> None:
    if context.source.is_permanent:
        follow(context, [v.If(v.Not(has_counter("+1/+1")), (v.PutCounters("+1/+1", effect.amount),))])
        happens(context, _ADAPTS, context.source)


def _read(r: Reading, count: Parse) -> list[Item]:
    return [Adapt(amount_phrases.amount(r, count))]


ADAPT = KeywordAction(
    name="adapt",
    rule={"2019": "701.42", "2026": "701.46"},
    terms=(Adapt,),
    wordings=(Wording("deed", '"adapt" count', _read),),
    events={_ADAPTS: "{subject} adapts"},
)
