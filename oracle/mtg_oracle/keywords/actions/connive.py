"""Connive: its controller draws and discards, and it grows if the card was not a land."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.errors import NotSupported
from mtg_oracle.grammar.parsing.reading import Item, Reading, Thing, need
from mtg_oracle.keywords.occurring import acting, happens, whenever_it
from mtg_oracle.queries import references
from mtg_oracle.queries.possibility import is_known
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow, handles, record

_CONNIVES = v.KeywordEvent("connives")


class Connive(v.Effect, frozen=True):
    """A permanent connives (701.50)."""

    what: v.Ref = "self"  # the permanent


_STEPS = (
    v.Draw(),
    v.Discard(),
    v.If(v.Is("result", v.Filter(none=("Land",))), (v.PutCounters("+1/+1", on="each"),)),
)


@handles(Connive, possible=lambda context, effect: is_known(context, effect.what))
def _connive(context: Context, effect: Connive) -> None:
    """One that has left connives as last known (701.50c)."""
    connivers = references.objects(context, effect.what)
    if len(connivers) > 1:
        raise NotSupported("several permanents connive at once")
    for conniver in connivers:
        follow(acting(context, conniver), _STEPS)
        happens(context, _CONNIVES, conniver)
    record(context, connivers)


def _read(_: Reading, conniver: Thing) -> list[Item]:
    need(conniver.is_stable and not conniver.many)
    return [Connive(conniver.ref)]


CONNIVE = KeywordAction(
    name="connive",
    rule={"2026": "701.50"},
    terms=(Connive,),
    wordings=(Wording("predicate", '"connive"', _read), whenever_it("connive", _CONNIVES)),
    events={_CONNIVES: "{subject} connives"},
)
