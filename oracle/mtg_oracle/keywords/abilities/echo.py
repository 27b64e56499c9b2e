"""Echo: in its first upkeep under your control, pay a cost or sacrifice it."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import SACRIFICE_IT, YOUR_UPKEEP, cost_of, when
from mtg_oracle.keywords.wordings import with_defined_x


def _abilities(keyword: v.Keyword) -> Abilities:
    pay = v.May(cost=cost_of(keyword), otherwise=(SACRIFICE_IT,))
    return (when(YOUR_UPKEEP, pay, condition=v.Is("self", v.Filter(("new since upkeep",)))),)


ECHO = KeywordAbility(
    name="echo",
    rule={"2003": "502.19", "2014": "702.29", "2026": "702.30"},
    form="cost",
    granted_to=("permanent",),
    abilities=_abilities,
    wordings=(with_defined_x("echo"),),
)
