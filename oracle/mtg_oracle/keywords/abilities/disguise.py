"""Disguise: it can be cast face down for {3}, with ward {2}, and turned up for a cost."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import WARDED
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.cards.ways_to_pay import AlternativeCost, SpecialAction
from mtg_oracle.state.objects import GameObject


def _disguise(spell: GameObject) -> None:
    spell.designations |= {WARDED}


DISGUISE = KeywordAbility(
    name="disguise",
    rule={"2026": "702.168"},
    form="cost",
    casting=AlternativeCost(cost=v.Cost("{3}"), face_down=True, proposed=_disguise),
    special=SpecialAction(zone="battlefield", turns_face_up=True, take=(v.SetStatus("face_up"),)),
)
