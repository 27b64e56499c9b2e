"""Myriad: when it attacks, copies of it may attack each other opponent, for that combat."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import ATTACKS, when


def _abilities(_: v.Keyword) -> Abilities:
    their_side = v.Together(("each", v.Filter(("Planeswalker",), controller="each")))
    copy = (
        v.CreateToken(copy_of="self", tapped=True),
        v.SetAttacking("result", their_side),
        v.Remember(v.Together(("remembered", "result"))),
    )
    vanish = v.Delay(when(v.On("step", step="end_combat"), v.Move("remembered", "exile")))
    others = v.Filter(("opponent",), but="defending_player")
    return (when(ATTACKS, v.ForEach(others, (v.May(copy),)), v.If(v.Exists("remembered"), (vanish,))),)


MYRIAD = KeywordAbility(
    name="myriad",
    rule={"2019": "702.115", "2026": "702.116"},
    granted_to=("permanent",),
    abilities=_abilities,
)
