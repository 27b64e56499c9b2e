"""Explore: the top card of its controller's library goes to hand if it is a land; if not, it grows."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.grammar.parsing.reading import Item, Reading, Thing, need
from mtg_oracle.keywords.occurring import acting, happens, in_chosen_order, whenever_it
from mtg_oracle.queries import references
from mtg_oracle.queries.possibility import is_known
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow, handles, record

_EXPLORES = v.KeywordEvent("explores")


class Explore(v.Effect, frozen=True):
    """A permanent explores (701.44)."""

    what: v.Ref = "self"  # the permanent


_STEPS = (
    v.Remember(v.TopOf()),
    v.If(
        v.Is("remembered", v.Filter(("Land",))),
        (v.Move("remembered", "hand"),),
        (v.PutCounters("+1/+1", on="each"), v.May((v.Move("remembered", "graveyard"),))),
    ),
)


@handles(Explore, possible=lambda context, effect: is_known(context, effect.what))
def _explore(context: Context, effect: Explore) -> None:
    """One that has left explores as last known (701.44c)."""
    explorers = references.objects(context, effect.what)
    for explorer in in_chosen_order(context, explorers):
        follow(acting(context, explorer), _STEPS)
        happens(context, _EXPLORES, explorer)
    record(context, explorers)


def _read(r: Reading, explorer: Thing) -> list[Item]:
    need(explorer.zone == "battlefield" or explorer.is_stable)
    need(explorer.is_stable or isinstance(explorer.ref, v.Filter))
    r.mention(Thing("result", lost=True, by_noun=True))  # "that card" would be the one revealed
    return [Explore(explorer.ref)]


# 111.10s
_MAP = v.Activated(
    (Explore(v.Target()),),
    (v.Slot(v.Filter(("Creature",), controller="you")),),
    cost=v.Cost("{1}", tap=True, sacrifice="self"),
    sorcery=True,
)

EXPLORE = KeywordAction(
    name="explore",
    rule={"2019": "701.39", "2026": "701.44"},
    terms=(Explore,),
    tokens=(v.Face("Map", "Artifact - Map", abilities=(_MAP,)),),
    wordings=(Wording("predicate", '"explore"', _read), whenever_it("explore", _EXPLORES)),
    events={_EXPLORES: "{subject} explores"},
)
