"""The monarch draws a card each turn, until somebody's creature deals them combat damage (725)."""

from collections.abc import Sequence
from functools import partial

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Mechanic, Wording
from mtg_oracle.events import performing as events
from mtg_oracle.grammar.parsing.reading import Item, Reading, need
from mtg_oracle.keywords import titles
from mtg_oracle.keywords.occurring import whenever_a_player
from mtg_oracle.keywords.shorthand import CREATURES, when
from mtg_oracle.queries import references
from mtg_oracle.queries.possibility import always
from mtg_oracle.state.context import Context, Event
from mtg_oracle.state.designations import designations_of
from mtg_oracle.state.game import Game
from mtg_oracle.state.instructions import evaluates, handles
from mtg_oracle.state.objects import Entity, Player

_TITLE = "monarch"
_BECOMES_MONARCH = v.KeywordEvent("becomes_monarch")


class BecomeMonarch(v.Effect, frozen=True):
    """A player becomes the monarch (725.3)."""

    who: v.Ref = "you"  # the player


class Monarch(v.RefTerm, frozen=True):
    """The monarch, if there is one (725.1)."""


_ABILITIES = (  # 725.2
    when(v.On("step", step="end", player="you"), v.Draw()),
    when(v.On("damage", CREATURES, "you", combat=True), BecomeMonarch(v.ControllerOf("subject"))),
)


def place(game: Game, player: Player, _: bool = True) -> None:
    titles.hand_over(game, player, _TITLE, _ABILITIES, partial(_crown, game))


def _crown(game: Game, player: Player) -> None:
    if _TITLE not in designations_of(player):
        place(game, player)
        events.commit(game, [Event(_BECOMES_MONARCH, player=player)])


@handles(BecomeMonarch, possible=always)
def _become_monarch(context: Context, effect: BecomeMonarch) -> None:
    for player in references.players(context, effect.who):
        _crown(context.game, player)


@evaluates(Monarch)
def _monarch(context: Context, _: Monarch) -> Sequence[Entity]:
    return [each for each in context.game.in_turn_order() if _TITLE in designations_of(each)]


def _read(r: Reading) -> list[Item]:
    need(not r.actor.many)
    return [BecomeMonarch(r.actor.ref)]


def _is(words: str, who: v.Ref) -> Wording:
    return Wording(
        "fact", f'"{words} the monarch"', lambda _: v.Is(Monarch(), v.Filter(("player",), among=who))
    )


MONARCH = Mechanic(
    name=_TITLE,
    rule={"2026": "725.1"},
    terms=(BecomeMonarch,),
    wordings=(
        Wording("player_deed", '"become the monarch"', _read),
        whenever_a_player("become the monarch", _BECOMES_MONARCH),
        _is("you are", "you"),
        _is("a opponent is", "opponents"),
        _is("defending player is", "defending_player"),
        Wording("fact", '"there is no monarch"', lambda _: v.Not(v.Exists(Monarch()))),
    ),
    events={_BECOMES_MONARCH: "{player} becomes the monarch"},
)
