"""Bolster: put +1/+1 counters on a creature of yours with the least toughness."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
    Item,
    Reading,
    Thing,
)
from mtg_oracle.grammar.phrases import amounts as amount_phrases
from mtg_oracle.keywords.shorthand import YOUR_CREATURES
from mtg_oracle.queries import amounts
from mtg_oracle.queries.possibility import enough
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow, handles

_WEAKEST = v.changed(
    YOUR_CREATURES, bounds=(v.Bound("toughness", "=", v.Stat("toughness", YOUR_CREATURES, least=True)),)
)


class Bolster(v.Effect, frozen=True):
    """Bolster (701.39). The creature is the "result"."""

    amount: v.Amount  # how many counters


@handles(Bolster, possible=lambda context, _: enough(context, v.Choose(YOUR_CREATURES)))
def _bolster(context: Context, effect: Bolster) -> None:
    follow(context, [v.PutCounters("+1/+1", amounts.natural(context, effect.amount), v.Choose(_WEAKEST))])


def _read(r: Reading, count: Parse) -> list[Item]:
    bolster = Bolster(amount_phrases.amount(r, count))
    r.mention(Thing("result", frozenset({"Creature"}), lost=True, by_noun=True))
    return [bolster]


BOLSTER = KeywordAction(
    name="bolster",
    rule={"2026": "701.39"},
    terms=(Bolster,),
    wordings=(Wording("deed", '"bolster" count', _read),),
)
