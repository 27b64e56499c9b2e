"""Heal: the damage marked on a permanent is removed."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Item, Reading
from mtg_oracle.grammar.phrases import things
from mtg_oracle.queries.possibility import enough_permanents
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow, handles


class Heal(v.Effect, frozen=True):
    """All damage already dealt to permanents is healed (701.69)."""

    what: v.Ref = "self"  # the permanents


@handles(Heal, possible=lambda context, effect: enough_permanents(context, effect.what))
def _heal(context: Context, effect: Heal) -> None:
    follow(context, [v.SetStatus("undamaged", effect.what)])


def _read(r: Reading, patient: Parse) -> list[Item]:
    found = things.permanent(r, patient)
    return r.acted_on(found, [Heal(found.ref)])


HEAL = KeywordAction(
    name="heal",
    rule={"2026-11": "701.69"},
    terms=(Heal,),
    wordings=(Wording("deed", '"all damage already dealt to" thing "is healed"', _read),),
)
