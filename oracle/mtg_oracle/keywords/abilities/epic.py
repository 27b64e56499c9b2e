"""Epic: you cast no more spells, and this one is copied in each of your upkeeps."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.keywords.shorthand import YOUR_UPKEEP, when
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow
from mtg_oracle.state.objects import GameObject

_FOR_THE_REST_OF_THE_GAME = (
    v.Impose(v.Rule("cant_be_cast", v.Filter(controller="you")), "forever"),
    v.Delay(when(YOUR_UPKEEP, v.CopySpell("self", exceptions=(v.Lose(("epic",)),))), repeats=True),
)


def _resolved(context: Context, _: GameObject) -> None:
    follow(context, _FOR_THE_REST_OF_THE_GAME)


EPIC = KeywordAbility(
    name="epic",
    rule={"2014": "702.49", "2026": "702.50"},
    resolved=_resolved,
)
