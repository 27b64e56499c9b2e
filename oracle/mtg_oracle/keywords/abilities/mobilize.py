"""Mobilize: when it attacks, Warriors join it until the end step."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import ATTACKS, END_STEP, when

_WARRIOR = v.Face("Warrior", "Creature - Warrior", pt="1/1", colors=("red",))


def _abilities(keyword: v.Keyword) -> Abilities:
    warriors = v.CreateToken(_WARRIOR, amount=keyword.amount, tapped=True, attacking=True)
    return (
        when(ATTACKS, warriors, v.Remember("result"), v.Delay(when(END_STEP, v.Sacrifice("remembered")))),
    )


MOBILIZE = KeywordAbility(
    name="mobilize",
    rule={"2026": "702.181"},
    makes_tokens=True,
    form="number",
    granted_to=("permanent",),
    abilities=_abilities,
)
