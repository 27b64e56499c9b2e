"""Dredge: in place of a draw, you may mill cards and return it from your graveyard to your hand."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility


def _abilities(keyword: v.Keyword) -> Abilities:
    enough = v.Compare(v.Count(v.Filter(zone="library", owner="you")), ">=", keyword.amount)
    instead = (v.Mill(keyword.amount), v.Move("self", "hand"))
    return (
        v.Replace(
            v.On("draws", player="you"), effects=instead, optional=True, condition=enough, zone="graveyard"
        ),
    )


DREDGE = KeywordAbility(
    name="dredge",
    rule={"2014": "702.51", "2026": "702.52"},
    form="number",
    abilities=_abilities,
)
