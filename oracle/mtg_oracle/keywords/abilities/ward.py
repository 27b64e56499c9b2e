"""Ward: an opponent's spell or ability that targets it is countered unless they pay."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import cost_of, when


def _chooses_nothing(keyword: v.Keyword) -> bool:
    """What a cost chooses is read as its controller's, but another player pays this one."""
    return not any(isinstance(term, v.Choose) for term in v.walk(keyword.cost))


def _abilities(keyword: v.Keyword) -> Abilities:
    on = v.On("becomes_target", "self", v.Filter(controller="opponents"))
    toll = v.May(cost=cost_of(keyword), otherwise=(v.Counter("other"),), who=v.ControllerOf("other"))
    return (when(on, toll),)


WARD = KeywordAbility(
    name="ward",
    rule={"2026": "702.21"},
    form="cost",
    granted_to=("permanent",),
    abilities=_abilities,
    accepts=_chooses_nothing,
)
