"""Monstrosity: unless it is monstrous, it gets +1/+1 counters and becomes so."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Item, Reading, Thing
from mtg_oracle.grammar.phrases import amounts as amount_phrases
from mtg_oracle.grammar.phrases.triggers import Occasion
from mtg_oracle.keywords.occurring import happens, whenever_it
from mtg_oracle.queries import amounts
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow, handles

_MONSTROUS = v.Designation("monstrous")
_BECOMES_MONSTROUS = v.KeywordEvent("becomes_monstrous")
_WHENEVER = whenever_it("become monstrous", _BECOMES_MONSTROUS)


class Monstrosity(v.Effect, frozen=True):
    """This permanent becomes monstrous, if it is not (701.37)."""

    amount: v.Amount  # how many counters


def _can_become_monstrous(context: Context, _: Monstrosity) -> bool:
    return context.source.is_permanent and _MONSTROUS not in context.source.designations


@handles(Monstrosity, possible=_can_become_monstrous)
def _monstrosity(context: Context, effect: Monstrosity) -> None:
    if _can_become_monstrous(context, effect):
        count = amounts.natural(context, effect.amount)
        follow(context, [v.PutCounters("+1/+1", count), v.SetStatus(_MONSTROUS)])
        happens(context, _BECOMES_MONSTROUS, context.source, amount=count)


def _read(r: Reading, count: Parse) -> list[Item]:
    return [Monstrosity(amount_phrases.amount(r, count))]


def _read_trigger(r: Reading, subject: Thing) -> Occasion:
    """Its X is that of the monstrosity (701.37c)."""
    r.event_is_x = subject.ref == "self"
    occasion: Occasion = _WHENEVER.read(r, subject)
    return occasion


MONSTROSITY = KeywordAction(
    name="monstrosity",
    rule={"2014": "701.28", "2019": "701.30", "2026": "701.37"},
    terms=(Monstrosity,),
    wordings=(
        Wording("deed", '"monstrosity" count', _read),
        Wording("happening", _WHENEVER.text, _read_trigger),
    ),
    designations=(_MONSTROUS,),
    events={_BECOMES_MONSTROUS: "{subject} becomes monstrous"},
)
