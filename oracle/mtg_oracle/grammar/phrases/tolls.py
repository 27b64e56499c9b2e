"""Ways to buy off an instruction (118.12a), and offers that are made to any player."""

from collections.abc import Sequence
from dataclasses import replace

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
    Item,
    Reading,
    Ruling,
    Thing,
    holds_any,
    need,
    substitute,
    uses,
    wording,
)
from mtg_oracle.grammar.phrases import amounts, announcements, costs, descriptions, sentences, things

_PLAYER = frozenset({"player"})


def anyone(r: Reading, who: Parse) -> v.Ref | None:
    """The players that "any player" or "any opponent" takes in."""
    phrase = who.children[0]
    if phrase.data != "any_one" or r.static:
        return None
    found = things.all_of(r, descriptions.describe(r, phrase.children[0]))
    return found.ref if found.ref in ("players", "opponents") else None


def open_to_all(r: Reading, players: v.Ref, tree: Parse, is_done_to_them: bool) -> v.May:
    """Each of them is asked in turn, even after one has agreed."""
    r.actor = r.mention(Thing("willing", _PLAYER, plural=is_done_to_them, each=not is_done_to_them))
    first = tree.children[0]
    if len(tree.children) == 1 and first.data == "same_actor" and first.children[0].data == "pay":
        option = v.May(cost=_cost(r, first.children), who=players, together=True)
    else:
        effects = tuple(sentences.instructions(r, sentences.chain(r, tree, bare_verbs=True)))
        need(effects and not holds_any(effects, v.May))
        option = v.May(effects, who=players, together=True)
    r.revise(lambda it: uses(it.ref, "willing", "remembered"), lost=True)
    return option


def _cost(r: Reading, deeds: Sequence[Parse]) -> v.Cost:
    """What is paid leaves no trace in the reading."""
    inner = r.copy()
    cost = costs.costs(inner, deeds)
    need(inner.zone == r.zone and inner.slots == r.slots and not uses(cost, "remembered", "affected"))
    return cost


def _penalty(r: Reading, items: list[Item]) -> tuple[v.Effect, ...]:
    need(not r.static and not holds_any(items, Ruling))
    r.mentions = [
        (n, it) for n, it in r.mentions if not (uses(it.ref, "remembered") and holds_any(items, v.Remember))
    ]
    return tuple(sentences.instructions(r, items))


def of_several(
    r: Reading, items: list[Item], who: Parse, deeds: Sequence[Parse], counted: Sequence[Parse] = ()
) -> list[Item] | None:
    """ "Unless any player pays", and "each opponent ... unless they pay". None for a single payer."""
    if players := anyone(r, who):
        need(len(deeds) == 1 and deeds[0].data == "pay" and not counted)
        return [v.May(cost=_cost(r, deeds), otherwise=_penalty(r, items), who=players)]
    if r.static or things.thing(r.copy(), who, "player").ref != "affected":
        return None
    players = next(it for _, it in reversed(r.mentions) if it.each).ref
    penalty = _penalty(r, items)
    need(players in ("players", "opponents") and list(v.walk(penalty)).count(players) == 1 and not counted)
    if len(deeds) == 1:
        r.actor = Thing("willing", _PLAYER)
        spared = substitute(penalty, {str(players): "unwilling"})
        return [v.May(cost=_cost(r, deeds), otherwise=spared, who=players, together=True)]
    need(all(isinstance(each, v.LoseLife) for each in penalty))
    r.actor = Thing("each", _PLAYER)
    offer = v.May(
        (sentences.one_of(r, deeds),), otherwise=substitute(penalty, {str(players): "each"}), who="each"
    )
    return [v.ForEach(players, (offer,), at_once=True)]


def said_first(r: Reading, who: Parse, deed: Parse, chain: Parse) -> list[Item]:
    players = anyone(r, who)
    need(not players or deed.data == "pay")
    r.actor = Thing(players, _PLAYER) if players else sentences.payer_of(r, who)
    payer, cost = r.actor.ref, _cost(r, [deed])
    return [v.May(cost=cost, otherwise=_penalty(r, sentences.chain(r, chain)), who=payer)]


def suffered(r: Reading, items: list[Item], who: Parse, chain: Parse) -> list[Item]:
    """ "Unless its controller has this creature deal 2 damage to them" """
    penalty = _penalty(r, items)
    r.clause += 1
    r.actor = payer = sentences.payer_of(r, who)
    effects = sentences.instructions(r, sentences.chain(r, chain, bare_verbs=True))
    need([type(each) for each in effects] == [v.DealDamage])
    return [v.May(tuple(effects), otherwise=penalty, who=payer.ref)]


def rising(r: Reading, items: list[Item], who: Parse, manas: tuple[str, str], counted: Parse) -> list[Item]:
    """ "Unless its controller pays {2} plus an additional {1} for each ..." """
    base, step = (amounts.number(each.strip("{}")) for each in manas)
    penalty, payer = _penalty(r, items), sentences.payer_of(r, who)
    total = v.Sum((base, amounts.times(step, amounts.amount(r, counted))))
    return [v.May(cost=v.Cost("{1}", times=total), otherwise=penalty, who=payer.ref)]


def either(r: Reading, items: list[Item], who: Parse, deeds: Sequence[Parse]) -> list[Item]:
    """Each cost is offered to one who has declined those before it."""
    effects = _penalty(r, items)
    r.actor = sentences.payer_of(r, who)
    for deed in reversed(deeds):
        effects = (v.May(cost=_cost(r, [deed]), otherwise=effects, who=r.actor.ref),)
    return [*effects]


def of_several_parts(r: Reading, chain: Parse) -> v.Cost | None:
    """ "You may pay {1} and discard a card", "you may pay {2} for each ...". None if nothing is paid."""
    first, *rest = chain.children
    if first.data == "for_each" and not rest and _is_payment(first.children[0]):
        cost = _cost(r, first.children[0].children)
        need(cost == v.Cost(cost.mana) and not announcements.names_x(cost))
        return v.changed(cost, times=amounts.amount(r, first.children[1]))
    parts = chain.children[::2]
    if len(parts) != 2 or not any(map(_is_payment, parts)):
        return None
    need(wording(rest[0]) == "and" and all(each.data == "same_actor" for each in parts))
    cost = _cost(r, [each.children[0] for each in parts])
    need(not announcements.names_x(cost))
    r.mention(replace(r.itself, nouns=frozenset({"card", "permanent", "Creature"}), lost=True))
    return cost


def _is_payment(clause: Parse) -> bool:
    return clause.data == "same_actor" and bool(clause.children[0].data == "pay")
