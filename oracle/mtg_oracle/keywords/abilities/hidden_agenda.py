"""Hidden agenda: a conspiracy starts face down, with a name secretly chosen."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.cards.ways_to_pay import SpecialAction
from mtg_oracle.events import status
from mtg_oracle.state.context import Context


def _turn_up(_: v.Keyword, context: Context) -> None:
    status.turn_up_in_command_zone(context.game, context.source)
    context.game.note("turned-over", permanent=context.source)


HIDDEN_AGENDA = KeywordAbility(
    name="hidden agenda",
    rule={"2019": "702.105", "2026": "702.106"},
    granted_to=("permanent",),
    special=SpecialAction(zone="command", turns_face_up=True, take=_turn_up),
)
