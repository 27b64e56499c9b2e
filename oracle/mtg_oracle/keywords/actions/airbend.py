"""Airbend: exile objects, whose owners may then cast them for {2}."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.effects.moving import perform_moves
from mtg_oracle.events import zones
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
    Item,
    Reading,
    need,
)
from mtg_oracle.grammar.phrases import things
from mtg_oracle.keywords.occurring import happens, whenever_a_player
from mtg_oracle.queries import references
from mtg_oracle.queries.possibility import enough_objects
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow, handles

_AIRBENDS = v.KeywordEvent("airbends")
_MAY_BE_CAST = v.Impose(v.Permit("result", spells_only=True, cost=v.Cost("{2}")), "forever")


class Airbend(v.Effect, frozen=True):
    """Airbend (701.65)."""

    what: v.Ref  # the permanents or spells


@handles(Airbend, possible=lambda context, effect: enough_objects(context, effect.what))
def _airbend(context: Context, effect: Airbend) -> None:
    moves = [zones.move(each, "exile") for each in references.present(context, effect.what)]
    exiled = [each for each in perform_moves(context, moves) if each.zone == "exile"]
    for card in exiled:
        follow(Context(context.game, context.source, card.owner, result=[card]), [_MAY_BE_CAST])
    if exiled:  # 701.65b
        happens(context, _AIRBENDS, context.you)


def _read(r: Reading, what: Parse) -> list[Item]:
    found = things.thing(r, what, "object")
    need(found.zone in ("battlefield", "stack"))
    return r.acted_on(found, [Airbend(found.ref)], zone="exile", done="exiled")


AIRBEND = KeywordAction(
    name="airbend",
    rule={"2026": "701.65"},
    terms=(Airbend,),
    wordings=(Wording("deed", '"airbend" thing', _read), whenever_a_player("airbend", _AIRBENDS)),
    events={_AIRBENDS: "{player} airbends"},
)
