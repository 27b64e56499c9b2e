"""Delve: each card that is exiled from its caster's graveyard pays for one generic mana."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.cards.ways_to_pay import PaymentAid
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import evaluates
from mtg_oracle.state.objects import GameObject


class Delved(v.RefTerm, frozen=True):
    """The cards that were exiled to pay for this spell, or for the spell that this permanent was."""


@evaluates(Delved)
def _delved(context: Context, _: Delved) -> list[GameObject]:
    return [each for each in (context.source.origin or context).helpers if each.zone == "graveyard"]


DELVE = KeywordAbility(
    name="delve",
    rule={"2014": "702.65", "2026": "702.66"},
    granted_to=("spell",),
    casting=PaymentAid(fits=v.Filter(("card",), zone="graveyard", owner="you"), by="exiling"),
)
