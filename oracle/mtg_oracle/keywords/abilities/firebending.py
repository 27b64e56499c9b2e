"""Firebending: when it attacks, add red mana that stays until the combat ends."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.occurring import whenever_a_player
from mtg_oracle.keywords.shorthand import ATTACKS, when

_FIREBENDS = v.KeywordEvent("firebends")


def _abilities(keyword: v.Keyword) -> Abilities:
    return (
        when(ATTACKS, v.AddMana(("R",), keyword.amount, until_end_of_combat=True), v.Announce(_FIREBENDS)),
    )


FIREBENDING = KeywordAbility(
    name="firebending",
    rule={"2026": "702.189"},
    form="number",
    granted_to=("permanent",),
    abilities=_abilities,
    wordings=(whenever_a_player("firebend", _FIREBENDS),),
    events={_FIREBENDS: "{player} firebends"},
)
