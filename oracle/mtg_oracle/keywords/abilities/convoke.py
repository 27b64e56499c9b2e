"""Convoke: each creature that is tapped for it pays for one generic mana, or one of its colour."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility, Wording
from mtg_oracle.cards.ways_to_pay import PaymentAid
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import evaluates
from mtg_oracle.state.objects import GameObject


class Convokers(v.RefTerm, frozen=True):
    """The creatures that convoked this spell, or the spell that this permanent was (702.51c)."""


@evaluates(Convokers)
def _convokers(context: Context, _: Convokers) -> list[GameObject]:
    return [each for each in (context.source.origin or context).helpers if each.zone == "battlefield"]


CONVOKE = KeywordAbility(
    name="convoke",
    rule={"2014": "702.50", "2026": "702.51"},
    granted_to=("spell",),
    wordings=(
        Wording("counted", '("creature" | "creatures") "that convoked it"', lambda _: v.Count(Convokers())),
    ),
    casting=PaymentAid(fits=v.Filter(("Creature",)), by="tapping", colored=True),
)
