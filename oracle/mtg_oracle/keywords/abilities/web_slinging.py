"""Web-slinging: it can be cast for another cost and by returning a tapped creature of yours to hand."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility, Wording
from mtg_oracle.cards.ways_to_pay import AlternativeCost
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Reading, need
from mtg_oracle.grammar.phrases import things
from mtg_oracle.keywords.shorthand import YOUR_CREATURES, cost_of
from mtg_oracle.state.context import Context


def _cost(keyword: v.Keyword, _: Context) -> v.Cost:
    return v.changed(cost_of(keyword), bounce=v.Choose(v.changed(YOUR_CREATURES, all=("Creature", "tapped"))))


def _read(r: Reading, topic: Parse) -> v.Condition:
    need(things.definite(r, topic, "object").ref == "self")
    return v.Paid("web-slinging")


WEB_SLINGING = KeywordAbility(
    name="web-slinging",
    rule={"2026": "702.188"},
    form="cost",
    wordings=(Wording("fact", 'definite "was cast using web-slinging"', _read),),
    casting=AlternativeCost(cost=_cost),
)
