"""Exchange: swap control of two permanents, two numbers, or the cards of two zones."""

from typing import Literal

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.effects.moving import perform_moves
from mtg_oracle.events import performing as events
from mtg_oracle.events import zones
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Item, Reading, need, wording
from mtg_oracle.grammar.phrases import things
from mtg_oracle.queries import amounts, references
from mtg_oracle.queries.possibility import always
from mtg_oracle.state.context import Context, Event
from mtg_oracle.state.instructions import follow, handles, record


class ExchangeZones(v.Effect, frozen=True):
    """Exchange the cards in two of your zones, even if one is empty (701.12f)."""

    zones: tuple[v.Zone, v.Zone]  # the two


class ExchangeLifeWith(v.Effect, frozen=True):
    """Exchange a life total with this creature's power or toughness (701.12g)."""

    stat: Literal["power", "toughness"]  # which number
    who: v.Ref = "you"  # whose life


@handles(ExchangeZones, possible=always)
def _exchange_zones(context: Context, effect: ExchangeZones) -> None:
    ways = (effect.zones, effect.zones[::-1])
    perform_moves(context, [zones.move(card, to) for one, to in ways for card in getattr(context.you, one)])


def _life_change(context: Context, effect: ExchangeLifeWith) -> Event | None:
    """None if either half is impossible (701.12a)."""
    creature, players = context.source, references.players(context, effect.who)
    if not (players and creature.is_permanent and creature.is_a("Creature")):
        return None
    change = events.life_change(players[0], amounts.stat(creature, effect.stat) - players[0].life)
    return change if not change.amount or events.is_possible(context.game, change) else None


@handles(ExchangeLifeWith, possible=lambda context, effect: bool(_life_change(context, effect)))
def _exchange_life(context: Context, effect: ExchangeLifeWith) -> None:
    if (change := _life_change(context, effect)) and change.player:
        follow(context, [v.Apply("self", (v.SetSize(**{effect.stat: change.player.life}),), "forever")])
        events.perform(context.game, [change])
    record(context, None, int(change is not None))


def _read_zones(_: Reading, *names: Parse) -> list[Item]:
    return [v.changed(ExchangeZones(("hand", "hand")), zones=tuple(map(wording, names)))]


def _read_life_with(r: Reading, whose: Parse, creature: Parse, stat: Parse) -> list[Item]:
    player = things.player(r, whose)
    need(not player.many and not player.indefinite and wording(stat) != "mana value")
    need(things.holder(r, creature).ref == "self")
    return [ExchangeLifeWith("power" if wording(stat) == "power" else "toughness", player.ref)]


def _read_life_totals(r: Reading) -> list[Item]:
    need(r.actor.ref == v.Target(len(r.slots)) and r.slots[-1] == v.Slot(r.slots[-1].fits, 2))
    return [v.Exchange(r.actor.ref)]


EXCHANGE = KeywordAction(
    name="exchange",
    rule={"2014": "701.8", "2019": "701.10", "2026": "701.12"},
    terms=(v.Exchange, ExchangeZones, ExchangeLifeWith),
    wordings=(
        Wording("deed", '"exchange your" zone_name "and" zone_name', _read_zones),
        Wording("deed", '"exchange" possessor "life total with" owning stat', _read_life_with),
        Wording("player_deed", '"exchange life totals"', _read_life_totals),
    ),
)
