"""Kicker: an optional additional cost. Multikicker can be paid any number of times."""

from collections.abc import Sequence

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility, Wording
from mtg_oracle.cards.ways_to_pay import AdditionalCost
from mtg_oracle.grammar.parsing.reading import Reading
from mtg_oracle.keywords.shorthand import cost_of

_WITH = "kicker "


def _read_both(_: Reading, first: str, second: str) -> list[v.Keyword]:
    """Two kickers (702.33b). Naming the cost once pays the first, and twice both."""
    return [v.Keyword("kicker", v.Cost(mana)) for mana in (first, second)]


def _read_which(_: Reading, mana: str) -> v.Condition:
    return v.Paid(_WITH + mana)


def _complete_face(_: v.Face, __: Sequence[str], found: list[v.Ability]) -> list[v.Ability]:
    """Each "with its ... kicker" is linked to the kicker of that cost (702.33f)."""
    kickers = [cost_of(each).mana for each in found if isinstance(each, v.Keyword) and each.name == "kicker"]
    second = v.Paid(v.SECOND_KICKER)
    paid = (v.AllOf((v.Paid("kicker"), v.Not(second))), v.AnyOf((v.Compare("times_kicked", ">=", 2), second)))
    times = {v.Paid(_WITH + mana): holds for mana, holds in zip(kickers, paid, strict=False)}
    return (
        [v.rewrite(each, lambda term: times.get(term, term)) for each in found] if len(kickers) > 1 else found
    )


KICKER = KeywordAbility(
    name="kicker",
    rule={"2003": "502.21", "2014": "702.32", "2026": "702.33"},
    form="cost with X",
    casting=AdditionalCost(),
    wordings=(
        Wording("keyword_line", '"kicker" SYMBOLS "and/or" SYMBOLS', _read_both),
        Wording(
            "fact", '("it" | "this spell") "was kicked twice"', lambda _: v.Compare("times_kicked", ">=", 2)
        ),
        Wording("fact", '"it was kicked with its" SYMBOLS "kicker"', _read_which),
    ),
    complete_face=_complete_face,
)
MULTIKICKER = KeywordAbility(
    name="multikicker",
    rule={"2014": "702.32c", "2026": "702.33c"},
    form="cost",
    casting=AdditionalCost(repeats=True),
)
