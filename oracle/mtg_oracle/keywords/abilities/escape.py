"""Escape: it can be cast from the graveyard for another cost."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility, Wording
from mtg_oracle.cards.ways_to_pay import AlternativeCost
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Item, Reading, Ruling, Thing, need
from mtg_oracle.grammar.phrases import predicates, things
from mtg_oracle.keywords.shorthand import cost_of, own_mana_cost
from mtg_oracle.state.context import Context

_ESCAPED = v.Paid("escape")


def _cost(keyword: v.Keyword, context: Context) -> v.Cost:
    """One that an effect grants may name no mana, and then includes the card's mana cost."""
    cost = cost_of(keyword)
    return cost if cost.mana else v.changed(cost, mana=own_mana_cost(context).mana)


def _read_escaped(r: Reading, topic: Parse) -> v.Condition:
    need(things.definite(r, topic, "object").ref == "self")
    return _ESCAPED


def _read_counters(r: Reading, subject: Thing, counters: Parse) -> list[Item]:
    """702.138c"""
    need(subject.ref == "self" and r.static)
    (entering,) = predicates.predicate(r, subject, Parse("enter", [Parse("entering_with", [counters])]))
    assert isinstance(entering, Ruling)
    return [Ruling(v.changed(entering.ability, condition=_ESCAPED))]


ESCAPE = KeywordAbility(
    name="escape",
    rule={"2026": "702.138"},
    form="cost",
    wordings=(
        Wording("fact", 'definite "escaped"', _read_escaped),
        Wording("predicate", '"escape with" counters "on it"', _read_counters),
    ),
    casting=AlternativeCost(cost=_cost, zone="graveyard"),
)
