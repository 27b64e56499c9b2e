"""Earthbend: a land of yours becomes a creature with counters, and comes back if it dies or is exiled."""

from dataclasses import replace

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
    Item,
    Reading,
    Thing,
)
from mtg_oracle.grammar.phrases import amounts as amount_phrases
from mtg_oracle.keywords.occurring import happens, whenever_a_player
from mtg_oracle.queries import amounts, references
from mtg_oracle.queries.possibility import enough_permanents
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow, handles, record

_EARTHBENDS = v.KeywordEvent("earthbends")
_ANIMATED = (v.AddTypes(("Land", "Creature")), v.SetSize(0, 0), v.Grant(("haste",)))
_RETURNS = v.Triggered(
    (v.Move("subject", "battlefield", tapped=True),),
    on=(
        v.On("moves", "remembered", origin="battlefield", destination="graveyard"),
        v.On("moves", "remembered", origin="battlefield", destination="exile"),
    ),
)


class Earthbend(v.Effect, frozen=True):
    """Earthbend (701.66)."""

    reports = True
    what: v.Ref  # the land
    amount: v.Amount  # how many counters


@handles(Earthbend, possible=lambda context, effect: enough_permanents(context, effect.what))
def _earthbend(context: Context, effect: Earthbend) -> None:
    lands, count = references.permanents(context, effect.what), amounts.natural(context, effect.amount)
    for land in lands:
        steps = (
            v.Apply("remembered", _ANIMATED, "forever"),
            v.PutCounters("+1/+1", count, "remembered"),
            v.Delay(_RETURNS),
        )
        follow(replace(context, remembered=[land]), steps)
        happens(context, _EARTHBENDS, context.you)
    record(context, lands)


def _read(r: Reading, count: Parse) -> list[Item]:
    number = amount_phrases.amount(r, count)
    land = r.target(v.Slot(v.Filter(("Land",), controller="you")))
    r.mention(Thing(land, frozenset({"Land"}), by_noun=True))
    return [Earthbend(land, number)]


EARTHBEND = KeywordAction(
    name="earthbend",
    rule={"2026": "701.66"},
    terms=(Earthbend,),
    wordings=(Wording("deed", '"earthbend" count', _read), whenever_a_player("earthbend", _EARTHBENDS)),
    events={_EARTHBENDS: "{player} earthbends"},
)
