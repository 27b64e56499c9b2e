"""When, by whom and for how much an ability may be activated (602.5)."""

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
    Reading,
    need,
    shape,
)
from mtg_oracle.grammar.phrases import (
    amounts,
    conditions,
)


def restricted(ability: v.Activated, r: Reading, tree: Parse) -> v.Activated:
    match shape(tree):
        case "any_player_may", *limits:
            need(all(each.data == "as_sorcery" for each in limits))
            return v.changed(ability, activators="players", sorcery=bool(limits) or ability.sorcery)
        case "discount_if", mana, holds:
            need(mana.strip("{}").isdigit() and not any(holds.find_data("it")))
            return v.changed(
                ability, discount=v.Depending(conditions.condition(r, holds), int(mana.strip("{}")))
            )
        case ("opponents_may",):
            return v.changed(ability, activators="opponents")
        case "discount", mana, counted:
            need(mana.strip("{}").isdigit())
            return v.changed(
                ability, discount=amounts.times(int(mana.strip("{}")), amounts.amount(r, counted))
            )
    for limit in tree.children:
        if limit.data == "as_sorcery":
            ability = v.changed(ability, sorcery=True)
        elif limit.data == "only_once":
            ability = v.changed(ability, once=True)
        elif limit.data == "as_instant":
            ability = v.changed(ability, instant=True)
        elif limit.data == "only_if":
            (inner,) = limit.children
            timed = inner.data in ("during", "before_attackers")
            holds = conditions.timing(inner) if timed else conditions.condition(r, inner)
            ability = v.changed(
                ability, condition=v.AllOf((ability.condition, holds)) if ability.condition else holds
            )
        else:
            ability = v.changed(ability, per_turn=1 if limit.data == "once_a_turn" else 2)
    need(not r.slots)
    return ability
