"""Populate: create a token that is a copy of a creature token of yours."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.grammar.parsing.reading import Item, Reading, Thing
from mtg_oracle.keywords.occurring import happens
from mtg_oracle.queries.possibility import always
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow, handles

_POPULATES = v.KeywordEvent("populates")


class Populate(v.Effect, frozen=True):
    """Populate (701.36). The new token is the "result"."""


_COPY = v.CreateToken(copy_of=v.Choose(v.Filter(("Creature", "token"), controller="you")))


@handles(Populate, possible=always)
def _populate(context: Context, _: Populate) -> None:
    follow(context, [_COPY])
    happens(context, _POPULATES, context.you)


def _read(r: Reading) -> list[Item]:
    return [Populate(), r.remember(Thing("result", frozenset({"Creature", "token"}), by_noun=True))]


POPULATE = KeywordAction(
    name="populate",
    rule={"2014": "701.27", "2019": "701.29", "2026": "701.36"},
    terms=(Populate,),
    wordings=(Wording("deed", '"populate"', _read),),
    events={_POPULATES: "{player} populates"},
)
