"""Goad: until your next turn a creature must attack, and another player if it can."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.combat.attackers import goaders
from mtg_oracle.events import performing as events
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Item, Reading, Ruling, Thing, need
from mtg_oracle.grammar.phrases import things
from mtg_oracle.queries import references
from mtg_oracle.queries.possibility import enough_permanents
from mtg_oracle.state.context import Context, Event, ResolvedEffect
from mtg_oracle.state.instructions import handles, record

_GOADED = v.KeywordEvent("goaded")


class Goad(v.Effect, frozen=True):
    """Goad creatures (701.15)."""

    what: v.Ref  # the creatures


@handles(Goad, possible=lambda context, effect: enough_permanents(context, effect.what))
def _goad(context: Context, effect: Goad) -> None:
    game, creatures = context.game, references.permanents(context, effect.what)
    for creature in creatures:
        game.lasting.append(
            ResolvedEffect(context, "your_next_turn", game.tick(), game.turn.number, goaded=creature)
        )
        events.commit(game, [Event(_GOADED, creature, player=context.you)])
    record(context, creatures)


def _read(r: Reading, what: Parse) -> list[Item]:
    found = things.permanent(r, what)
    return r.acted_on(found, [Goad(found.ref)])


def _read_state(r: Reading, creature: Thing) -> list[Item]:
    need(creature.zone == "battlefield" and (r.static or creature.is_stable))
    return [Ruling(v.Rule("goaded", creature.ref))]


GOAD = KeywordAction(
    name="goad",
    rule={"2019": "701.37", "2026": "701.15"},
    terms=(Goad,),
    wordings=(Wording("deed", '"goad" thing', _read), Wording("predicate", '"is goaded"', _read_state)),
    qualities={"goaded": lambda it: bool(goaders(it.game, it))},
    named_in=("combat.attackers",),
    events={_GOADED: "{player} goads {subject}"},
)
