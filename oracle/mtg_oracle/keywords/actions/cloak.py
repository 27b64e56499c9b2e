"""Cloak: manifest a card, which has ward {2} while it is face down."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
    Item,
    Reading,
    need,
)
from mtg_oracle.grammar.phrases import things
from mtg_oracle.queries.possibility import enough_objects
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow, handles


class Cloak(v.Effect, frozen=True):
    """Cloak cards, one at a time (701.58). The permanents are the "result"."""

    what: v.Ref  # the cards
    who: v.Ref = "you"  # who does it


@handles(Cloak, possible=lambda context, effect: enough_objects(context, effect.what))
def _cloak(context: Context, effect: Cloak) -> None:
    follow(context, [v.Move(effect.what, "battlefield", controller=effect.who, manifested=True, warded=True)])


def _read(r: Reading, what: Parse) -> list[Item]:
    cards = things.thing(r, what, "object")
    need(cards.zone in ("library", "hand") and not r.actor.many)
    return r.acted_on(cards, [Cloak(cards.ref, r.actor.ref)], zone="battlefield")


CLOAK = KeywordAction(
    name="cloak",
    rule={"2026": "701.58"},
    terms=(Cloak,),
    wordings=(Wording("player_deed", '"cloak" thing', _read),),
)
