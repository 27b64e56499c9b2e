"""Replacement and prevention effects that begin "if ... would" (614, 615)."""

from dataclasses import dataclass, field, replace

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
    YOU,
    Item,
    Reading,
    Ruling,
    Thing,
    Unread,
    holds_any,
    need,
    shape,
    sure,
    uses,
    wording,
)
from mtg_oracle.grammar.phrases import (
    amounts,
    conditions,
    deeds,
    descriptions,
    replacements,
    sentences,
    things,
    tokens,
)

_PLAYER = frozenset({"player"})
_MULTIPLES = {"twice": 2, "double": 2, "triple": 3, "three times": 3}
_VERBS = {
    "damage": ("deal",), "gains_life": ("gain",), "loses_life": ("lose",), "counters_put": ("put", "get", ""),
    "creates_tokens": ("create", ""),
}  # fmt: skip
_OF_PLAYERS = {
    "draw a card": v.On("draws"),
    "gain life": v.On("gains_life"),
    "lose life": v.On("loses_life"),
    "lose the game": v.On("loses_game"),
    "begin your draw step": v.On("step", step="draw"),
    "begin your turn": v.On("turn"),
}
_OF_PERMANENTS = {
    "die": v.On("moves", origin="battlefield", destination="graveyard"),
    "leave the battlefield": v.On("moves", origin="battlefield"),
    "enter": v.On("moves", destination="battlefield"),
    "be destroyed": v.On("destroyed"),
    "untap": v.On("untaps"),
}
_ITS_UNTAP_STEP = v.AllOf(
    (v.During("untap"), v.Is("active_player", v.Filter(("player",), among="event_player")))
)


@dataclass
class _Prospect:
    """What would happen."""

    on: v.On
    named: list[Thing] = field(default_factory=list)  # its parts, as pronouns find them
    limits: list[v.Condition] = field(default_factory=list)
    this_turn: bool = False


def rule(r: Reading, tree: Parse) -> list[Item] | None:
    match shape(tree):
        case "replacing", occasion, would, outcome:
            return [_replacing(r, wording(occasion) == "the next time", would, outcome)]
        case "double_damage", source:
            on = v.On("damage", _dealer(r, source))
            return [Ruling(v.Replace(on, amount=v.Times(2, "that_much")))]
        case "discard_to_play", this, counters:
            need(r.static and things.definite(r, this).ref == "self")
            put = (deeds.counters(r, counters),) if counters else ()
            on = v.On("discards", "self", by_effect=True, agent="opponents")
            return [Ruling(v.Replace(on, "battlefield", counters=put, zone="hand"))]
    return None


def _replacing(r: Reading, once: bool, would: Parse, outcome: Parse) -> Ruling:
    prospect = _prospect(r, would.children[0])
    on = prospect.on
    inner = replace(
        r.copy(), static=False, last=None, event_amount="that_much" if on.event in _VERBS else None
    )
    inner.clause += 1
    for each in prospect.named:
        inner.mention(each)
    for hedge in would.children[1:]:
        _hedge(inner, prospect, hedge)
    effect = _outcome(inner, on, outcome)
    need(inner.slots == r.slots or not r.static and all(it.count == 1 for it in inner.slots[len(r.slots) :]))
    parts = ("subject", "other", "event_player")  # those of a trigger would be taken for this event's
    rivals = any(uses(it.ref, *parts) for _, it in r.mentions)
    need(not (rivals and uses((effect.effects, getattr(effect, "redirect", None), *prospect.limits), *parts)))
    need(not (on.other == "host" and getattr(on.subject, "but", None)))  # other than which?
    r.slots = inner.slots
    if effect.effects:  # a further sentence could be part of it, or not
        r.clause += 1
        r.mention(Thing("self", frozenset({"card", "player"}), lost=True))
        r.closed = True
    limits = prospect.limits
    effect = v.changed(
        effect, once=once, condition=v.AllOf(tuple(limits)) if limits[1:] else next(iter(limits), None)
    )
    leaves = on.event == "moves" and on.destination != "battlefield"
    if leaves and on.subject == "self" and not on.origin:
        effect = v.changed(effect, zone="anywhere")
    need(on.subject != "self" or on.destination != "battlefield")  # that is a way of entering
    endless = not r.static and leaves and not on.destination and Thing(sure(on.subject)).is_stable
    return Ruling(effect, "end_of_turn" if prospect.this_turn else "forever" if endless else None)


def _hedge(r: Reading, prospect: _Prospect, tree: Parse) -> None:
    match shape(tree):
        case "this_turn", *_:
            prospect.this_turn = True
        case "hedge_while", condition:
            prospect.limits.append(conditions.condition(r, condition))
        case "hedge_during", period:
            prospect.limits.append(conditions.timing(period))
        case ("in_own_untap_step",):
            need(prospect.on.event == "untaps")
            prospect.limits.append(_ITS_UNTAP_STEP)
        case _:
            need(prospect.on.event == "draws")
            prospect.limits.append(conditions.EXTRA_DRAW)


def _part(pronoun: v.Pronoun, thing: Thing, *nouns: str) -> list[Thing]:
    """What is known by itself stays so. Whichever one fits is known by its part in the event."""
    if thing.ref == "you":
        return []
    ref = thing.ref if thing.is_stable and not thing.many and not thing.indefinite else pronoun
    zone = "battlefield" if thing.zone == "various" else thing.zone
    return [Thing(ref, thing.nouns | {*nouns}, zone=zone)]


def _dealer(r: Reading, source: Parse) -> v.Ref | None:
    dealer = replacements.source(r, source)
    return None if dealer == v.Filter() else dealer


def _damage(r: Reading, source: Parse | None, combat: Parse | None, recipient: Parse | None) -> _Prospect:
    dealer = _dealer(r, source) if source else None
    to = things.pattern(r, recipient) if recipient else None
    on = v.On(
        "damage", dealer, to.ref if to else None, combat=wording(combat) == "combat" if combat else None
    )
    named = _part("other", to) if to and (to.is_object or to.is_player) else []
    if source and not (dealer and Thing(dealer).is_stable):
        qualities = dealer.all if isinstance(dealer, v.Filter) else ()
        rivalled = any(it.is_object for it in named)  # "that creature" could be either
        nouns = {"source", *({"spell", "Creature"} & {*qualities})}
        named.append(
            Thing("subject", frozenset(nouns), by_noun=rivalled, lost=rivalled and "Creature" in nouns)
        )
    return _Prospect(on, named)


def _prospect(r: Reading, tree: Parse) -> _Prospect:
    match shape(tree):
        case "would_deal", source, limit, combat, this_turn, recipient:
            found = _damage(r, source, combat, recipient)
            found.this_turn = bool(this_turn)
            found.limits += [conditions.compare(r, "event_amount", limit)] if limit else []
            return found
        case "would_be_dealt", combat, recipient:
            return _damage(r, None, combat, recipient)
        case "would_be_hurt", recipient, combat:
            return _damage(r, None, combat, recipient)
        case "would_undergo", what, fate:
            found_one = things.pattern(r, what, "object")
            return _Prospect(_fate(r, found_one, fate), _part("subject", found_one, "card"))
        case "would_do", whom, fate:
            who = things.player(r, whom)
            on = (
                v.changed(_OF_PLAYERS[wording(fate)], player=who.ref)
                if wording(fate) in _OF_PLAYERS
                else None
            )
            return _Prospect(on or v.On("counters_put", who.ref), _part("event_player", who))
        case "would_get_counters", kind, bearer:
            return _Prospect(v.On("counters_put", _bearer(r, bearer), counter=kind))
        case "would_put_counters", putter, kind, bearer:
            agent = None if putter.data == "an_effect" else things.player(r, putter).ref
            return _Prospect(
                v.On("counters_put", _bearer(r, bearer), counter=kind, by_effect=not agent, agent=agent)
            )
        case "would_be_created", kinds, yours:
            return _Prospect(v.On("creates_tokens", _token_kind(r, kinds), player=yours and "you"))
    putter, kinds, yours = tree.children
    creator = None if putter.data == "an_effect" else things.player(r, putter).ref
    on = v.On(
        "creates_tokens", _token_kind(r, kinds), player=creator or yours and "you", by_effect=not creator
    )
    return _Prospect(on)


def _bearer(r: Reading, tree: Parse) -> v.Ref:
    if tree.data == "anything":
        return v.Filter(any=("permanent", "player"))
    return things.pattern(r, tree, "object").ref


def _token_kind(r: Reading, kinds: Parse) -> v.Ref | None:
    made = descriptions.describe(r, kinds)
    need("token" in made.nouns)
    return None if made.nouns == {"token"} else made.ref


def _fate(r: Reading, found: Thing, tree: Parse) -> v.On:
    if tree.data == "plain_fate":
        arrived = found.is_stable and any(getattr(it, "to", None) == "battlefield" for it in v.walk(r.so_far))
        need(found.zone == "battlefield" or arrived and wording(tree) == "leave the battlefield")
        return v.changed(_OF_PERMANENTS[wording(tree)], subject=found.ref)
    place, origin = things.zone(r, tree.children[0]), wording(tree.children[1])
    anywhere = origin != "the battlefield" and (found.ref == "self" or "card" in found.nouns)
    need(place["zone"] == "graveyard" and (anywhere or found.zone == "battlefield"))
    need(not anywhere or origin or found.ref != "self")
    subject = found.ref
    if "owner" in place and subject != "self":
        subject = descriptions.narrowed(descriptions.filter_of(found), owner=place["owner"])
    return v.On("moves", subject, origin=None if anywhere else "battlefield", destination="graveyard")


def _outcome(r: Reading, on: v.On, tree: Parse) -> v.Replace | v.Prevent:
    match shape(tree):
        case "in_other_measure", *verb, amount, recipient:
            need(
                "".join(wording(each) for each in verb if isinstance(each, Parse)) in _VERBS.get(on.event, ())
            )
            need(wording(recipient) != "to you" or on.other == "you")
            need(wording(recipient) != "to equipped creature" or on.other == "host")
            return v.Replace(on, amount=_new_amount(amount))
        case "redirected", *_, recipient:
            to = (
                Thing(sure(on.subject and "subject"))
                if recipient.data == "itself"
                else _redirected(r, on, recipient)
            )
            need(on.event == "damage" and to.is_stable and not to.many)
            return v.Replace(on, redirect=to.ref)
        case "prevented", part, _, chain:
            need(on.event == "damage" and (part.data == "whole" or not chain))
            r.event_amount = "event_amount"
            effects = _instructions(r, chain) if chain else ()
            need(not holds_any(effects, v.May, v.Impose))
            return v.Prevent(on.subject, on.other, on.combat, _prevented(part), effects=effects)
        case "nothing_instead", *_:
            need(on.event == "gains_life")
            return v.Replace(on)
        case "other_tokens", which:
            need(on.event == "creates_tokens" and on.player == "you")
            return _other_tokens(r, on, which)
    need(on.event not in ("creates_tokens", "counters_put"))
    return _instead(r, on, tree)


def _redirected(r: Reading, on: v.On, recipient: Parse) -> Thing:
    """After "it deals that damage", "its controller" is the source's."""
    if on.subject and any(recipient.find_data("its")):
        r.clause += 1
        r.mention(Thing("subject"))
    return things.thing(r, recipient)


def _new_amount(tree: Parse) -> v.Amount:
    match shape(tree):
        case "multiplied", multiple:
            return v.Times(_MULTIPLES[wording(multiple)], "that_much")
        case "shifted", direction, number:
            sign = 1 if wording(direction) == "plus" else -1
            return v.Sum(("that_much", amounts.times(sign, amounts.number(number))))
        case "halved", rounding:
            return v.Half("that_much", wording(rounding) == "up")
    return amounts.number(tree.children[0])


def _prevented(tree: Parse) -> v.Amount | None:
    match shape(tree):
        case "number", number:
            return amounts.number(number)
        case "all_but", number:
            return v.Sum(("event_amount", amounts.times(-1, amounts.number(number))))
        case "half_of_it", rounding:
            return v.Half("event_amount", wording(rounding) == "up")
    return None


def _other_tokens(r: Reading, on: v.On, tree: Parse) -> v.Replace:
    r.actor = YOU
    if tree.data == "one_of_each":
        kinds = descriptions.filter_of(Thing(sure(on.subject))).any
        return v.Replace(
            on, effects=tuple(v.CreateToken(tokens.artifact(it), amount="that_much") for it in kinds)
        )
    one = Parse("some_tokens", [Parse("one", []), None, *tree.children])
    made, *_ = tokens.create(r, one if tree.data == "one_token_too" else tree.children[0])
    if not isinstance(made, v.CreateToken) or made != v.CreateToken(sure(made.face), amount=made.amount):
        raise Unread
    return v.Replace(on, amount=None if tree.data == "tokens_instead" else "that_much", effects=(made,))


def _instructions(r: Reading, chain: Parse) -> tuple[v.Effect, ...]:
    return tuple(sentences.without_idle_memories(sentences.instructions(r, sentences.chain(r, chain))))


def _instead(r: Reading, on: v.On, chain: Parse) -> v.Replace:
    """Declined, an option replaces nothing (614.1a)."""
    r.as_last_resort()
    skips = any(chain.find_data("skip_that"))
    need(not skips or on.event in ("draws", "step", "turn"))
    r.skipping = skips
    if skips and len(chain.children) == 1 and chain.children[0].data == "may":
        need(on.player == "you" and len(chain.children[0].children[1].children) == 1)
        return v.Replace(on, optional=True)
    effects, optional = _instructions(r, chain), False
    need(effects or skips)
    if effects and isinstance(option := effects[0], v.May):
        need(len(effects) == 1 and option == v.May(option.effects) and on.event != "damage")
        need(on.player == "you" or on.subject == "self")
        effects, optional = option.effects, True
    if on.event == "moves":
        return v.changed(_elsewhere(on, effects), optional=optional)
    need(not (optional and holds_any(effects, v.Sacrifice, v.Discard, v.Move, v.RemoveCounters)))
    need(
        not (on.event == "gains_life" and holds_any(effects, v.GainLife))
        and not holds_any(effects, v.Regenerate)
    )
    need(on.event != "damage" or not holds_any(effects, v.May, v.DealDamage, v.Impose))
    need(on.event != "untaps" or not holds_any(effects, v.Untap))
    return v.Replace(on, effects=effects, optional=optional)


def _elsewhere(on: v.On, effects: tuple[v.Effect, ...]) -> v.Replace:
    """It still moves, in the same event, and the rest is done as part of that."""
    shown = [each for each in effects[:1] if each == v.Remember("self")]
    move, *rest = effects[len(shown) :] or (None,)
    if not isinstance(move, v.Move) or move.what not in (on.subject, "subject") or move.to == "battlefield":
        raise Unread
    need(move == v.Move(move.what, move.to, move.position, counters=move.counters))
    need(move.position != "random_bottom" and not uses(rest, "remembered", "result", "result_amount"))
    return v.changed(
        v.Replace(on, move.to, counters=move.counters, effects=tuple(rest)), position=move.position
    )
