"""The Ring tempts you: you choose a Ring-bearer, and the Ring gains its next ability."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.events import emblems
from mtg_oracle.events import performing as events
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Reading, Thing
from mtg_oracle.grammar.phrases import amounts, things
from mtg_oracle.grammar.phrases.triggers import Occasion
from mtg_oracle.keywords.shorthand import CREATURES, YOUR_CREATURES, when
from mtg_oracle.queries import references
from mtg_oracle.queries.possibility import always
from mtg_oracle.state.context import Context, Event
from mtg_oracle.state.designations import RING_BEARER, Temptations
from mtg_oracle.state.game import Game
from mtg_oracle.state.instructions import evaluates, handles
from mtg_oracle.state.objects import Player

_TEMPTS = v.KeywordEvent("ring_tempts")  # other: the creature that was chosen
_BEARER = v.Filter((RING_BEARER,), controller="you")


class RingTempts(v.Effect, frozen=True):
    """The Ring tempts you (701.54a)."""


class TimesTempted(v.AmountTerm, frozen=True):
    """How often the Ring has tempted you (701.54c)."""


@evaluates(TimesTempted)
def _times_tempted(context: Context, _: TimesTempted) -> int:
    return context.you.state(Temptations).count


def _from(times: int, on: v.On, *effects: v.Effect) -> v.Triggered:
    return v.changed(when(on, *effects), provided=v.Compare(TimesTempted(), ">=", times))


_STRONGER = v.Filter(("Creature",), bounds=(v.Bound("power", ">", v.Stat("power", _BEARER)),))
_SACRIFICED_LATER = v.Delay(when(v.On("step", step="end_combat"), v.Sacrifice("remembered", "players")))
_THE_RING = v.GetEmblem(  # 701.54c
    (
        v.Continuous(_BEARER, (v.AddTypes(("Legendary",)),)),
        v.Rule("cant_be_blocked", _BEARER, _STRONGER),
        _from(2, v.On("attacks", _BEARER), v.Draw(), v.Discard()),
        _from(3, v.On("becomes_blocked", _BEARER, CREATURES), v.Remember("other"), _SACRIFICED_LATER),
        _from(4, v.On("damage", _BEARER, "players", combat=True), v.LoseLife(3, "opponents")),
    )
)


def place(game: Game, player: Player, times: int) -> None:
    if times and not player.state(Temptations).count:
        emblems.create(game, player, _THE_RING)
    player.state(Temptations).count += times


@handles(RingTempts, possible=always)
def _tempt(context: Context, _: RingTempts) -> None:
    """It has tempted even a player with no creature (701.54d)."""
    game = context.game
    place(game, context.you, 1)
    bearers = references.permanents(context, v.Choose(YOUR_CREATURES))
    for chosen in bearers:
        for each in (*game.battlefield, *game.phased_out):
            if each.controller is context.you:
                each.designations -= {RING_BEARER}
        chosen.designations |= {RING_BEARER}
    game.touch()
    events.commit(game, [Event(_TEMPTS, other=next(iter(bearers), None), player=context.you)])


def _is_bearer(r: Reading, this: Parse) -> v.Condition:
    return v.Exists(v.changed(_BEARER, among=things.definite(r, this).ref))


def _chose_another(r: Reading, this: Parse) -> v.Condition:
    return v.Is("other", v.Filter(but=things.definite(r, this).ref))


def _tempted(_: Reading, times: str) -> v.Condition:
    return v.Compare(TimesTempted(), ">=", amounts.number(times))


_YOUR_BEARER = Thing(_BEARER, frozenset({"Creature"}))
_CHOOSING = Occasion(v.On(_TEMPTS, player="you"), [], provided=v.Exists("other"))
THE_RING_TEMPTS_YOU = KeywordAction(
    name="the ring tempts you",
    rule={"2026": "701.54"},
    terms=(RingTempts,),
    wordings=(
        Wording("deed", '"the ring tempt you"', lambda _: [RingTempts()]),
        Wording("event", '"the ring tempt you"', lambda _: Occasion(v.On(_TEMPTS, player="you"), [])),
        Wording("fact", 'this "is your ring-bearer"', _is_bearer),
        Wording("fact", '"you chose a creature other than" this "as your ring-bearer"', _chose_another),
        Wording("fact", '"the ring has tempted you" NUMERAL "or more times this game"', _tempted),
        Wording("event", '"you choose a creature as your ring-bearer"', lambda _: _CHOOSING),
        Wording("definite", '"your ring-bearer"', lambda _: _YOUR_BEARER),
        Wording("holder", '"your ring-bearer"', lambda _: _YOUR_BEARER),
    ),
    designations=(RING_BEARER,),
    events={_TEMPTS: "The Ring tempts {player}"},
)
