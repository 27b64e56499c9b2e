"""Connive: its controller draws and discards, and it grows if the card was not a land."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.grammar.parsing.reading import Item, Reading, Thing, need
from mtg_oracle.grammar.phrases import amounts as amount_phrases
from mtg_oracle.keywords.occurring import acting, happens, in_chosen_order, whenever_it
from mtg_oracle.queries import amounts, references
from mtg_oracle.queries.possibility import is_known
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow, handles, record

_CONNIVES = v.KeywordEvent("connives")


class Connive(v.Effect, frozen=True):
    """A permanent connives (701.50)."""

    reports = True
    what: v.Ref = "self"  # the permanent
    amount: v.Amount = 1  # how many cards (701.50e)


_GROWS = v.PutCounters("+1/+1", v.Count(v.Fitting("result", v.Filter(none=("Land",)))), "each")


@handles(Connive, possible=lambda context, effect: is_known(context, effect.what))
def _connive(context: Context, effect: Connive) -> None:
    """One that has left connives as last known (701.50c)."""
    connivers = references.objects(context, effect.what)
    count = amounts.natural(context, effect.amount)
    for conniver in in_chosen_order(context, connivers) if count else ():
        follow(acting(context, conniver), (v.Draw(count), v.Discard(count), _GROWS))
        happens(context, _CONNIVES, conniver)
    record(context, connivers)


def _read(r: Reading, conniver: Thing, count: str | None) -> list[Item]:
    need(conniver.is_stable)
    return [Connive(conniver.ref, amount_phrases.number(count) if count else 1)]


CONNIVE = KeywordAction(
    name="connive",
    rule={"2026": "701.50"},
    terms=(Connive,),
    wordings=(Wording("predicate", '"connive" [NUMERAL]', _read), whenever_it("connive", _CONNIVES)),
    events={_CONNIVES: "{subject} connives"},
)
