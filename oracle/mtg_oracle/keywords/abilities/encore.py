"""Encore: exile it from your graveyard, and a copy attacks each opponent this turn."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import END_STEP, GAINS_HASTE, from_the_graveyard, when
from mtg_oracle.keywords.wordings import granted_for_its_mana_cost


def _abilities(keyword: v.Keyword) -> Abilities:
    copy = (
        v.CreateToken(copy_of="self"),
        v.Impose(v.Rule("must_attack", "result", other="each")),
        v.Remember(v.Together(("remembered", "result"))),
    )
    haste = v.Apply("remembered", (GAINS_HASTE,), "forever")
    leave = v.Delay(when(END_STEP, v.Sacrifice("remembered")))
    return (from_the_graveyard(keyword, v.ForEach("opponents", copy), haste, leave),)


ENCORE = KeywordAbility(
    name="encore",
    rule={"2026": "702.141"},
    form="cost",
    abilities=_abilities,
    wordings=granted_for_its_mana_cost("encore"),
)
