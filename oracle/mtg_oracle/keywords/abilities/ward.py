"""Ward: an opponent's spell or ability that targets it is countered unless they pay."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.grammar.parsing.reading import substitute
from mtg_oracle.keywords.shorthand import cost_of, when
from mtg_oracle.keywords.wordings import with_defined_x

_PAYER = v.ControllerOf("other")


def _theirs(term: object) -> object:
    """What a cost gives up is read as "yours", but another player pays this one."""
    return substitute(term, {"you": _PAYER}) if isinstance(term, v.Choose) else term


def _is_payable(keyword: v.Keyword) -> bool:
    cost = cost_of(keyword)
    return not any(isinstance(part, v.Filter) for part in (cost.discard, cost.sacrifice))


def _abilities(keyword: v.Keyword) -> Abilities:
    on = v.On("becomes_target", "self", v.Filter(controller="opponents"))
    toll = v.May(cost=v.rewrite(cost_of(keyword), _theirs), otherwise=(v.Counter("other"),), who=_PAYER)
    return (when(on, toll),)


WARD = KeywordAbility(
    name="ward",
    rule={"2026": "702.21"},
    form="cost",
    granted_to=("permanent",),
    abilities=_abilities,
    accepts=_is_payable,
    wordings=(with_defined_x("ward"),),
)
