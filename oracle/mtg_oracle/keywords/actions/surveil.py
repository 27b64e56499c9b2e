"""Surveil: look at the top cards of your library, and put any of them into the graveyard."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction
from mtg_oracle.keywords.occurring import whenever_a_player

_SURVEILS = v.KeywordEvent("surveils")


SURVEIL = KeywordAction(
    name="surveil",
    rule={"2019": "701.41", "2026": "701.25"},
    terms=(v.Scry,),
    wordings=(whenever_a_player("surveil", _SURVEILS),),
    events={_SURVEILS: "{player} surveils"},
)
