"""Assimilate: a permanent or card becomes your Borg artifact creature, with a +1/+1 counter."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Item, Reading, Thing, need
from mtg_oracle.grammar.phrases import things
from mtg_oracle.queries import references
from mtg_oracle.queries.possibility import enough_objects
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow, handles

# Its other card types stay, and its creature types go (205.1b).
_BORG = (v.AddTypes(("Artifact", "Creature")), v.SetTypes(("Borg",)))
_TAKE_PERMANENTS = (
    v.Apply("remembered", (v.Control(),), "forever"),
    v.PutCounters("+1/+1", on="remembered"),
    v.Apply("remembered", _BORG, "forever"),
)
_TAKE_CARDS = (v.Move("remembered", "battlefield", counters=(v.Counters("+1/+1"),), changes=_BORG),)


class Assimilate(v.Effect, frozen=True):
    """Assimilate (701.72)."""

    what: v.Ref  # the permanents, or the permanent cards


@handles(Assimilate, possible=lambda context, effect: enough_objects(context, effect.what))
def _assimilate(context: Context, effect: Assimilate) -> None:
    found = references.objects(context, effect.what)
    permanents = [each for each in found if each.is_permanent]
    cards = [each for each in found if each.zone != "battlefield"]
    for taken, steps in ((permanents, _TAKE_PERMANENTS), (cards, _TAKE_CARDS)):
        if taken:
            inner = context.copy()
            inner.remembered = [*taken]
            follow(inner, steps)


def _read(r: Reading, tree: Parse) -> list[Item]:
    found = things.thing(r, tree)
    need(found.is_object and found.zone != "stack")
    r.mention(Thing("result", lost=True, by_noun=True))  # "it" may be a new object by now
    return [Assimilate(found.ref)]


ASSIMILATE = KeywordAction(
    name="assimilate",
    rule={"2026-11": "701.72"},
    terms=(Assimilate,),
    wordings=(Wording("deed", '"assimilate" thing', _read),),
)
