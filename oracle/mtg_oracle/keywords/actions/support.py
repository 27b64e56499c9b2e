"""Support: put a +1/+1 counter on each of up to so many other target creatures."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Item, Reading
from mtg_oracle.grammar.phrases import amounts as amount_phrases
from mtg_oracle.keywords.occurring import happens
from mtg_oracle.queries.possibility import enough_permanents
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow, handles

_SUPPORTS = v.KeywordEvent("supports")


class Support(v.Effect, frozen=True):
    """Support (701.41). Its number is that of the slot for its targets."""

    what: v.Ref  # the creatures


@handles(Support, possible=lambda context, effect: enough_permanents(context, effect.what))
def _support(context: Context, effect: Support) -> None:
    follow(context, [v.PutCounters("+1/+1", on=effect.what)])
    happens(context, _SUPPORTS, context.you)


def _read(r: Reading, count: Parse) -> list[Item]:
    others = v.Filter(("Creature",), but=None if r.is_spell else "self")
    return [Support(r.target(v.Slot(others, amount_phrases.amount(r, count), least=0)))]


SUPPORT = KeywordAction(
    name="support",
    rule={"2019": "701.34", "2026": "701.41"},
    terms=(Support,),
    wordings=(Wording("deed", '"support" count', _read),),
    events={_SUPPORTS: "{player} supports"},
)
