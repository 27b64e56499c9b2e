"""Amass: put +1/+1 counters on an Army of yours, creating one first if you have none."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.grammar.parsing import lexicon
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Item, Reading, Thing, sure
from mtg_oracle.grammar.phrases import amounts as amount_phrases
from mtg_oracle.keywords.occurring import happens
from mtg_oracle.queries import amounts
from mtg_oracle.queries.possibility import always
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow, handles, record

_YOUR_ARMIES = v.Filter(("Army", "Creature"), controller="you")
_AMASSES = v.KeywordEvent("amasses")


class Amass(v.Effect, frozen=True):
    """Amass (701.47). The Army is the "result"."""

    reports = True
    subtype: str  # the creature type that the Army has or gains
    amount: v.Amount  # how many counters


@handles(Amass, possible=always)
def _amass(context: Context, effect: Amass) -> None:
    kind, count = effect.subtype, amounts.natural(context, effect.amount)
    army = v.Face(f"{kind} Army", f"Creature - {kind} Army", pt="0/0", colors=("black",))
    joins = v.Apply("remembered", (v.AddTypes((kind,)),), "forever")
    steps = (
        v.If(v.Not(v.Exists(_YOUR_ARMIES)), (v.CreateToken(army),)),
        v.Remember(v.Choose(_YOUR_ARMIES)),
        v.PutCounters("+1/+1", count, "remembered"),
        v.If(v.Is("remembered", v.Filter(none=(kind,))), (joins,)),
    )
    follow(inner := context.copy(), steps)
    record(context, inner.remembered)
    happens(context, _AMASSES, context.you, amount=count)


def _read(r: Reading, noun: str, count: Parse) -> list[Item]:
    amass = Amass(sure(lexicon.noun(noun))[0], amount_phrases.amount(r, count))
    return [amass, r.remember(Thing("result", frozenset({"Army", "Creature"}), done="amassed", by_noun=True))]


AMASS = KeywordAction(
    name="amass",
    rule={"2019": "701.43", "2026": "701.47"},
    makes_tokens=True,
    terms=(Amass,),
    wordings=(Wording("deed", '"amass" NOUN count', _read),),
    events={_AMASSES: "{player} amasses {amount}"},
)
