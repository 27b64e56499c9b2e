"""Enlist: as it attacks, you may tap a creature that stays home, and add that one's power to its own."""

from collections.abc import Sequence

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.keywords.occurring import whenever_it_does_to
from mtg_oracle.keywords.shorthand import YOUR_CREATURES, pump
from mtg_oracle.queries import references
from mtg_oracle.stack.cost_parts import is_summoning_sick
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow
from mtg_oracle.state.objects import GameObject

_ENLISTS = v.KeywordEvent("enlists")
_REWARD = v.Delay(v.Triggered((pump("self", v.Stat("power", "remembered"), 0),)))


def _as_it_attacks(creature: GameObject, declared: Sequence[GameObject]) -> None:
    game, context = creature.game, Context(creature.game, creature, creature.controller)
    at_home = (each for each in references.objects(context, YOUR_CREATURES) if each not in declared)
    able = [each for each in at_home if not each.tapped and not is_summoning_sick(each)]
    if able and decisions.may(game, context.you, creature):
        context.remembered = decisions.pick(game, context.you, creature, able, 1, 1)
        follow(context, (v.Tap("remembered"), _REWARD, v.Announce(_ENLISTS, other="remembered")))


ENLIST = KeywordAbility(
    name="enlist",
    rule={"2026": "702.154"},
    granted_to=("permanent",),
    as_it_attacks=_as_it_attacks,
    wordings=(whenever_it_does_to("enlist", _ENLISTS),),
    events={_ENLISTS: "{subject} enlists {other}"},
)
