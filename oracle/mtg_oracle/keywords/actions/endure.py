"""Endure: a permanent gets +1/+1 counters, or its controller a Spirit of that size."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
    Item,
    Reading,
    Thing,
    need,
)
from mtg_oracle.grammar.phrases import amounts as amount_phrases
from mtg_oracle.keywords.occurring import acting
from mtg_oracle.queries import amounts, references
from mtg_oracle.queries.possibility import is_known
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow, handles


class Endure(v.Effect, frozen=True):
    """A permanent endures (701.63). A yes is for the counters."""

    amount: v.Amount  # how many counters, or how large a token
    what: v.Ref = "self"  # the permanent


@handles(Endure, possible=lambda context, effect: is_known(context, effect.what))
def _endure(context: Context, effect: Endure) -> None:
    count = amounts.natural(context, effect.amount)
    spirit = v.Face("Spirit", "Creature - Spirit", pt=f"{count}/{count}", colors=("white",))
    choice = v.May((v.PutCounters("+1/+1", count, "each"),), otherwise=(v.CreateToken(spirit),))
    for permanent in references.objects(context, effect.what) if count else ():  # 701.63b
        follow(acting(context, permanent), [choice])


def _read(r: Reading, permanent: Thing, count: Parse) -> list[Item]:
    need(permanent.is_stable and not permanent.many)
    return [Endure(amount_phrases.amount(r, count), permanent.ref)]


ENDURE = KeywordAction(
    name="endure",
    rule={"2026": "701.63"},
    makes_tokens=True,
    terms=(Endure,),
    wordings=(Wording("predicate", '"endure" count', _read),),
)
