"""Shuffle: put a library in a random order."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Reading, Thing, need
from mtg_oracle.grammar.phrases import things
from mtg_oracle.grammar.phrases.triggers import Occasion, part_of_event

_SPELL_OR_ABILITY = v.Filter(any=("spell", "ability"), zone="stack")


def _shuffles(_: Reading, who: Thing) -> Occasion:
    need(who.is_player and not who.plural)
    on = v.On("shuffles", player=None if who.ref == "players" else who.ref)
    return Occasion(on, part_of_event(who, "event_player"))


def _causes(r: Reading, cause: Thing, who: Parse) -> Occasion:
    """Once the game has begun, nothing else has a library shuffled."""
    need(cause.ref == _SPELL_OR_ABILITY and who.data == "any_player")
    return _shuffles(r, things.player(r, who))


SHUFFLE = KeywordAction(
    name="shuffle",
    rule={"2014": "701.16", "2019": "701.19", "2026": "701.24"},
    terms=(v.Shuffle,),
    wordings=(
        Wording("happening", '"shuffle" ("your" | "their") "library"', _shuffles),
        Wording("happening", '"cause" player "to shuffle their library"', _causes),
    ),
)
