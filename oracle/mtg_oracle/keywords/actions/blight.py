"""Blight: put -1/-1 counters on a creature of yours."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.events import performing as events
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
    Item,
    Reading,
    Thing,
)
from mtg_oracle.grammar.phrases import amounts as amount_phrases
from mtg_oracle.keywords.occurring import happens, whenever_a_player
from mtg_oracle.queries import amounts, references
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import handles, record
from mtg_oracle.state.objects import GameObject, Player

_BLIGHTS = v.KeywordEvent("blights")


class Blight(v.Payable, frozen=True):
    """Blight (701.68). The creatures are the "result"."""

    reports = True
    amount: v.Amount  # how many counters
    who: v.Ref = "you"  # who does it


def _able(context: Context, player: Player) -> list[GameObject]:
    theirs = (
        each for each in context.game.battlefield if each.controller is player and each.is_a("Creature")
    )
    return [each for each in theirs if events.can_get_counters(context.game, each, "-1/-1")]


def _can_blight(context: Context, effect: Blight) -> bool:
    """Not without a creature that can take them (701.68b)."""
    return any(_able(context, each) for each in references.players(context, effect.who))


@handles(Blight, possible=_can_blight)
def _blight(context: Context, effect: Blight) -> None:
    game, count, players = (
        context.game,
        amounts.natural(context, effect.amount),
        references.players(context, effect.who),
    )
    chosen = [
        it
        for each in players
        for it in decisions.pick(game, each, context.source, _able(context, each), 1, 1)
    ]
    proposed = [events.counters(each, "-1/-1", count) for each in chosen]
    for event, creature in zip(proposed, chosen, strict=True):
        event.agent, event.rule = creature.controller, "cost" if effect.as_cost else None
    events.perform(game, proposed)
    record(context, chosen)
    happens(context, _BLIGHTS, *players, amount=count)


def _read(r: Reading, count: Parse) -> list[Item]:
    blight = Blight(amount_phrases.amount(r, count), r.actor.ref)
    creature = Thing("result", frozenset({"Creature"}), r.actor.many, done="blighted", by_noun=True)
    return [blight, r.remember(creature)]


BLIGHT = KeywordAction(
    name="blight",
    rule={"2026": "701.68"},
    terms=(Blight,),
    wordings=(Wording("player_deed", '"blight" count', _read), whenever_a_player("blight", _BLIGHTS)),
    events={_BLIGHTS: "{player} blights {amount}"},
)
