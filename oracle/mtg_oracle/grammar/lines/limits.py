"""When, by whom and for how much an ability may be activated (602.5)."""

import re

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.lines import paragraphs
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
    Reading,
    holds_any,
    need,
    shape,
    uses,
    wording,
)
from mtg_oracle.grammar.phrases import (
    amounts,
    conditions,
    things,
)
from mtg_oracle.vocabulary.mana import letters


def restricted(ability: v.Activated, r: Reading, tree: Parse) -> v.Activated:
    match shape(tree):
        case "own_price", mana, direction, term:
            less = _discount(r, ability, mana, term)
            if wording(direction) == "less":
                return v.changed(ability, discount=less)
            need(re.fullmatch(r"\{\d+\}", ability.cost.mana))
            mana_due = v.Sum((int(ability.cost.mana.strip("{}")), less))
            return v.changed(ability, cost=v.changed(ability.cost, mana="{1}", times=mana_due))
        case ("opponents_may",):
            return v.changed(ability, activators="opponents")
        case "restriction", Parse(data="mana_for_x") as colors:
            need("X" in ability.cost.mana and not holds_any(ability, v.AddMana))
            return v.changed(ability, cost=v.changed(ability.cost, x_paid_with=letters_for_x(colors)))
        case ("x_not_zero",):
            need(paragraphs.needs_x(ability.cost))
            return v.changed(ability, least_x=1)
        case "not_during", period:
            return _only_if(ability, v.Not(conditions.timing(period)))
        case "any_player_may", *limits:  # "you" would be whoever activates it
            need(
                not any(
                    each.data == "only_if" and uses(_holds(r, each), "you", "your_turn") for each in limits
                )
            )
            ability = v.changed(ability, activators="players")
    for limit in tree.children:
        match shape(limit):
            case ("as_sorcery",):
                ability = v.changed(ability, sorcery=True)
            case ("only_once",):
                ability = v.changed(ability, once=True)
            case ("as_instant",):
                ability = v.changed(ability, instant=True)
            case "only_if", _:
                ability = _only_if(ability, _holds(r, limit))
            case _, *times:
                most = amounts.amount(r, times[0]) if times else 1
                need(isinstance(most, int))
                ability = v.changed(ability, per_turn=most)
    need(not r.slots)
    return ability


def of_keyword(keyword: v.Keyword, r: Reading, tree: Parse) -> v.Rule:
    """ "Equip {3}. This ability costs {1} less to activate ..." """
    need(tree.data == "own_price" and keyword.name == "equip" and wording(tree.children[1]) == "less")
    mana, _, term = tree.children
    rule = v.Rule("activation_costs_less", word=keyword.name)
    if term.data == "price_if_aimed":
        need(mana.strip("{}").isdigit())
        return v.changed(rule, other=things.near(r, term.children[0]).ref, amount=int(mana.strip("{}")))
    return v.changed(rule, amount=_discount(r, v.Activated(), mana, term))


def letters_for_x(tree: Parse) -> str:
    return "".join(letters(color.lower()) for color in tree.children)


def _holds(r: Reading, limit: Parse) -> v.Condition:
    (inner,) = limit.children
    if inner.data in ("during", "before_attackers"):
        return conditions.timing(inner)
    return conditions.condition(r, inner)


def _only_if(ability: v.Activated, holds: v.Condition) -> v.Activated:
    return v.changed(ability, condition=v.AllOf((ability.condition, holds)) if ability.condition else holds)


def _discount(r: Reading, ability: v.Activated, mana: str, term: Parse) -> v.Amount:
    (inner,), generic = term.children, mana.strip("{}")
    need(generic == "X" if term.data == "price_of_x" else generic.isdigit())
    if term.data == "price_of_x":
        return amounts.amount(r, inner)
    if term.data == "price_for_each":
        return amounts.times(int(generic), amounts.amount(r, inner))
    if term.data == "price_if_aimed":
        need(len(ability.targets) == 1)
        return v.Depending(v.Is(v.Target(), v.Filter(among=things.near(r, inner).ref)), int(generic))
    need(not any(inner.find_data("it")))
    return v.Depending(_holds(r, term), int(generic))
