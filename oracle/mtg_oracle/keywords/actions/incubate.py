"""Incubate: create an Incubator token with +1/+1 counters, which can be transformed into a creature."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
    Item,
    Reading,
    Thing,
)
from mtg_oracle.grammar.phrases import amounts as amount_phrases
from mtg_oracle.queries import amounts
from mtg_oracle.queries.possibility import always
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow, handles

_HATCHES = v.Activated((v.SetStatus("transformed"),), cost=v.Cost("{2}"))
_FRONT = v.Face("Incubator", "Artifact - Incubator", abilities=(_HATCHES,))
_BACK = v.Face("Phyrexian Token", "Artifact Creature - Phyrexian", pt="0/0")


class Incubate(v.Effect, frozen=True):
    """Incubate (701.53). The tokens are the "result"."""

    counters: v.Amount  # how many counters
    who: v.Ref = "you"  # who does it
    amount: v.Amount = 1  # how many times
    scales = True


@handles(Incubate, possible=always)
def _incubate(context: Context, effect: Incubate) -> None:
    counters = (v.Counters("+1/+1", amounts.natural(context, effect.counters)),)
    for _ in range(amounts.natural(context, effect.amount)):
        follow(context, [v.CreateToken(_FRONT, who=effect.who, back=_BACK, counters=counters)])


def _read(r: Reading, count: Parse) -> list[Item]:
    incubate = Incubate(amount_phrases.amount(r, count), r.actor.ref)
    r.mention(Thing("result", frozenset({"token"}), lost=True, by_noun=True))
    return [incubate]


INCUBATE = KeywordAction(
    name="incubate",
    rule={"2026": "701.53"},
    makes_tokens=True,
    terms=(Incubate,),
    wordings=(Wording("player_deed", '"incubate" count', _read),),
)
