"""Storied: with three artifacts, Sagas or legends, you have an enduring story for the rest of the game."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility, Wording
from mtg_oracle.state.context import Context
from mtg_oracle.state.designations import designations_of
from mtg_oracle.state.instructions import evaluates
from mtg_oracle.state.objects import GameObject

_STORY = "enduring story"
_TOLD_OF = ("Artifact", "Saga", "Legendary")


class HasEnduringStory(v.ConditionTerm, frozen=True):
    """You have an enduring story (702.195b)."""


@evaluates(HasEnduringStory)
def _has_story(context: Context, _: HasEnduringStory) -> bool:
    return _STORY in designations_of(context.you)


def _any_time(permanent: GameObject) -> None:
    game, player = permanent.game, permanent.controller
    if _STORY in designations_of(player):
        return
    if sum(each.controller is player and any(map(each.is_a, _TOLD_OF)) for each in game.battlefield) >= 3:
        designations_of(player).add(_STORY)
        game.note("enduring-story", player=player)
        game.touch()  # continuous effects apply anew before anything triggers (702.195c)


STORIED = KeywordAbility(
    name="storied",
    rule={"2026-11": "702.195"},
    granted_to=("permanent",),
    wordings=(Wording("fact", '"you have an enduring story"', lambda _: HasEnduringStory()),),
    notes={"enduring-story": "{player} has an enduring story"},
    any_time=_any_time,
)
