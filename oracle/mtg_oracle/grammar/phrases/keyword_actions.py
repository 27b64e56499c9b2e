"""Keyword actions (701) that are made of simpler instructions."""

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.parsing import lexicon
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Item, Reading, Thing, Unread, need, shape, sure
from mtg_oracle.grammar.phrases import amounts, tokens

_GROWTH = "+1/+1"
_YOUR_ARMIES = v.Filter(("Army", "Creature"), controller="you")


def keyword_action(r: Reading, tree: Parse) -> list[Item]:
    match shape(tree):
        case ("investigate",):
            return [v.CreateToken(tokens.artifact("Clue"))]
        case ("populate",):
            return [v.CreateToken(copy_of=v.Choose(v.Filter(("Creature", "token"), controller="you")))]
        case "adapt", count:
            bare = v.Compare(v.CountersOn(_GROWTH), "=", 0)
            return [v.If(bare, (v.PutCounters(_GROWTH, amounts.amount(r, count)),))]
        case "amass", noun, count:
            return _amass(r, sure(lexicon.noun(noun))[0], amounts.amount(r, count))
        case "support", count:
            others = v.Filter(("Creature",), but=None if r.is_spell else "self")
            return [v.PutCounters(_GROWTH, on=r.target(v.Slot(others, amounts.amount(r, count), least=0)))]
    raise Unread


def _amass(r: Reading, kind: str, count: v.Amount) -> list[Item]:
    """701.47a"""
    need(isinstance(count, int))
    army = v.Face(f"{kind} Army", f"Creature - {kind} Army", pt="0/0", colors=("black",))
    joins = v.Apply("remembered", (v.AddTypes((kind,)),), "forever")
    return [
        v.If(v.Not(v.Exists(_YOUR_ARMIES)), (v.CreateToken(army),)),
        r.remember(Thing("result", lost=True, by_noun=True), v.Choose(_YOUR_ARMIES)),
        v.PutCounters(_GROWTH, count, "remembered"),
        v.If(v.Is("remembered", v.Filter(none=(kind,))), (joins,)),
    ]


def explore(r: Reading, explorer: Thing) -> list[Item]:
    """701.44a"""
    need(explorer.ref != "remembered" and explorer.is_stable and not explorer.many)
    owner = v.ControllerOf(explorer.ref)
    bury = v.May((v.Move("remembered", "graveyard"),), who=owner)
    return [
        r.remember(Thing("result", lost=True, by_noun=True), v.TopOf(owner)),
        v.If(
            v.Is("remembered", v.Filter(("Land",))),
            (v.Move("remembered", "hand"),),
            (v.PutCounters(_GROWTH, on=explorer.ref), bury),
        ),
    ]


def connive(conniver: Thing) -> list[Item]:
    """701.50a"""
    need(conniver.is_stable and not conniver.many)
    owner = v.ControllerOf(conniver.ref)
    grows = v.If(v.Is("result", v.Filter(none=("Land",))), (v.PutCounters(_GROWTH, on=conniver.ref),))
    return [v.Draw(1, owner), v.Discard(1, owner), grows]
