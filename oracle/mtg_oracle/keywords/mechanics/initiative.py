"""The initiative: its holder ventures into Undercity, until somebody's creatures hit them (726)."""

from functools import partial

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Mechanic, Wording
from mtg_oracle.events import performing as events
from mtg_oracle.keywords import titles
from mtg_oracle.keywords.actions.venture import Venture
from mtg_oracle.keywords.shorthand import CREATURES, YOUR_UPKEEP, when
from mtg_oracle.queries import references
from mtg_oracle.queries.possibility import always
from mtg_oracle.state.context import Context, Event
from mtg_oracle.state.designations import designations_of
from mtg_oracle.state.game import Game
from mtg_oracle.state.instructions import evaluates, handles
from mtg_oracle.state.objects import Player

_TITLE = "initiative"
_TAKES = v.KeywordEvent("takes_initiative")


class TakeInitiative(v.Effect, frozen=True):
    """A player takes the initiative, even one who has it (726.5)."""

    who: v.Ref = "you"  # the player


class HasInitiative(v.ConditionTerm, frozen=True):
    """You have the initiative (726.1)."""


_ABILITIES = (  # 726.2. Only one player's creatures attack at a time.
    when(YOUR_UPKEEP, Venture(undercity=True)),
    when(
        v.On("damage", CREATURES, "you", combat=True, per="batch"), TakeInitiative(v.ControllerOf("subject"))
    ),
    when(v.On(_TAKES, player="you"), Venture(undercity=True)),
)


def place(game: Game, player: Player, _: bool = True) -> None:
    titles.hand_over(game, player, _TITLE, _ABILITIES, partial(_take, game))


def _take(game: Game, player: Player) -> None:
    place(game, player)
    events.commit(game, [Event(_TAKES, player=player)])


@handles(TakeInitiative, possible=always)
def _take_initiative(context: Context, effect: TakeInitiative) -> None:
    for player in references.players(context, effect.who):
        _take(context.game, player)


@evaluates(HasInitiative)
def _has_initiative(context: Context, _: HasInitiative) -> bool:
    return _TITLE in designations_of(context.you)


INITIATIVE = Mechanic(
    name=_TITLE,
    rule={"2026": "726.1"},
    terms=(TakeInitiative,),
    wordings=(
        Wording("deed", '"take the initiative"', lambda _: [TakeInitiative()]),
        Wording("fact", '"you have the initiative"', lambda _: HasInitiative()),
    ),
    events={_TAKES: "{player} takes the initiative"},
)
