"""The monarch draws a card each turn, until somebody's creature deals them combat damage (725)."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Mechanic, Wording
from mtg_oracle.effects.moving import perform_moves
from mtg_oracle.events import performing as events
from mtg_oracle.events import zones
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Item, Reading, Thing, need
from mtg_oracle.grammar.phrases import things
from mtg_oracle.keywords import titles
from mtg_oracle.keywords.occurring import whenever_a_player
from mtg_oracle.keywords.shorthand import CREATURES, when
from mtg_oracle.queries import references
from mtg_oracle.queries.possibility import always, enough_objects
from mtg_oracle.state.context import Context, Event
from mtg_oracle.state.designations import designations_of
from mtg_oracle.state.game import Game
from mtg_oracle.state.instructions import evaluates, handles
from mtg_oracle.state.objects import Entity, GameObject, Player

_TITLE = "monarch"
_BECOMES_MONARCH = v.KeywordEvent("becomes_monarch")


class BecomeMonarch(v.Effect, frozen=True):
    """A player becomes the monarch (725.3)."""

    who: v.Ref = "you"  # the player


class Monarch(v.RefTerm, frozen=True):
    """The monarch, if there is one (725.1)."""


class ExileUntilCrowned(v.Effect, frozen=True):
    """Exile permanents until an opponent becomes the monarch (610.3)."""

    what: v.Ref  # the permanents


@dataclass(slots=True)
class _Jailed:
    cards: dict[GameObject, Player] = field(default_factory=dict)  # each with the player who exiled it


_THE_MONARCH = Thing(Monarch(), frozenset({"player"}))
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
        jailed = game.state(_Jailed).cards
        freed = [card for card, jailer in jailed.items() if jailer.opposes(player)]
        events.perform(game, [zones.entry(card, card.owner) for card in freed])


@handles(BecomeMonarch, possible=always)
def _become_monarch(context: Context, effect: BecomeMonarch) -> None:
    for player in references.players(context, effect.who):
        _crown(context.game, player)


@evaluates(Monarch)
def _monarch(context: Context, _: Monarch) -> Sequence[Entity]:
    return [each for each in context.game.in_turn_order() if _TITLE in designations_of(each)]


@handles(ExileUntilCrowned, possible=lambda context, effect: enough_objects(context, effect.what))
def _exile_until_crowned(context: Context, effect: ExileUntilCrowned) -> None:
    leaving = [zones.move(each, "exile") for each in references.permanents(context, effect.what)]
    exiled = (each for each in perform_moves(context, leaving) if each.zone == "exile")
    context.game.state(_Jailed).cards.update(dict.fromkeys(exiled, context.you))


def _read_exile(r: Reading, what: Parse) -> list[Item]:
    jailed = things.permanent(r, what)
    r.revise(lambda it: it.ref == jailed.ref, lost=True)
    return [ExileUntilCrowned(jailed.ref)]


def _read_player(r: Reading, who: Parse) -> v.Condition:
    return v.Is(Monarch(), v.Filter(("player",), among=things.player(r, who).ref))


def _read(r: Reading) -> list[Item]:
    need(not r.actor.many)
    return [BecomeMonarch(r.actor.ref)]


MONARCH = Mechanic(
    name=_TITLE,
    rule={"2026": "725.1"},
    terms=(BecomeMonarch, ExileUntilCrowned),
    wordings=(
        Wording("player_deed", '"become the monarch"', _read),
        whenever_a_player("become the monarch", _BECOMES_MONARCH),
        Wording("deed", '"exile" thing "until a opponent become the monarch"', _read_exile),
        Wording("fact", 'player "is the monarch"', _read_player),
        Wording("definite", '"the monarch"', lambda _: _THE_MONARCH),
        Wording("player", '"the monarch"', lambda _: _THE_MONARCH),
        Wording("fact", '"there is no monarch"', lambda _: v.Not(v.Exists(Monarch()))),
    ),
    events={_BECOMES_MONARCH: "{player} becomes the monarch"},
)
