"""Fight: two creatures deal damage equal to their power to each other."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.events import damage
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Item, Reading, Thing, need
from mtg_oracle.grammar.phrases import things
from mtg_oracle.keywords.occurring import happens, whenever_it
from mtg_oracle.queries import references
from mtg_oracle.queries.possibility import enough_permanents
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import handles

_FIGHTS = v.KeywordEvent("fights")


class Fight(v.Effect, frozen=True):
    """Two creatures fight (701.14)."""

    first: v.Ref  # one creature
    second: v.Ref  # the other


def _can_fight(context: Context, effect: Fight) -> bool:
    sides = (effect.first, effect.second)
    return all(enough_permanents(context, side, lambda each: each.is_a("Creature")) for side in sides)


@handles(Fight, possible=_can_fight)
def _fight(context: Context, effect: Fight) -> None:
    """Neither deals damage unless both are creatures on the battlefield (701.14b)."""
    sides = [
        [each for each in references.permanents(context, ref) if each.is_a("Creature")]
        for ref in (effect.first, effect.second)
    ]
    if all(sides):
        pair = (sides[0][0], sides[1][0])
        damage.deal(
            context.game, [damage.proposal(one, other, one.now.power) for one, other in (pair, pair[::-1])]
        )
        happens(context, _FIGHTS, *dict.fromkeys(pair))


def _read(r: Reading, subject: Thing, other: Parse) -> list[Item]:
    rival = things.permanent(r, other)
    need(not subject.many and not rival.many and subject.zone == "battlefield")
    return [Fight(subject.ref, rival.ref)]


def _read_each_other(_: Reading, subject: Thing) -> list[Item]:
    pair = subject.ref.of if isinstance(subject.ref, v.Together) else ()
    need(len(pair) == 2)
    return [Fight(*pair)]


FIGHT = KeywordAction(
    name="fight",
    rule={"2014": "701.10", "2019": "701.12", "2026": "701.14"},
    terms=(Fight,),
    wordings=(
        Wording("predicate", '"fight" thing', _read),
        Wording("predicate", '"fight each other"', _read_each_other),
        whenever_it("fight", _FIGHTS),
    ),
    events={_FIGHTS: "{subject} fights"},
)
