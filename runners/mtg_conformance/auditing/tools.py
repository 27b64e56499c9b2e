"""Helpers that make something happen: the plainest spell or ability with that one effect."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import product
from typing import Any

from mtg_conformance.auditing import actions
from mtg_conformance.auditing.moves import Key, Stuck
from mtg_conformance.auditing.sketch import Sketch
from mtg_oracle import vocabulary as v
from mtg_oracle.queries.amounts import RELATIONS
from mtg_oracle.stack import targets
from mtg_oracle.state.context import Context
from mtg_oracle.state.objects import Entity, GameObject
from mtg_oracle.vocabulary.words import CARD_TYPES

_IT = v.Target()


def _moves_to(zone: str) -> Callable[[Any], bool]:
    return lambda effect: isinstance(effect, v.Move) and (effect.what, effect.to) == (_IT, zone)


# For each: how its text runs, which only spares reading the other cards, and the test of the effect.
TOOLS: dict[str, tuple[str, Callable[[Any], bool]]] = {
    "destroy": ("destroy target [^.]*", lambda it: it == v.Destroy(_IT)),
    "hand": ("return target [^.]* hand", _moves_to("hand")),
    "exile": ("exile target [^.]*", _moves_to("exile")),
    "library": ("put target [^.]* library", _moves_to("library")),
    "battlefield": ("return target [^.]* battlefield", _moves_to("battlefield")),
    "damage": (
        r"[^.]* deals \d damage to (any )?target[^.]*",
        lambda it: isinstance(it, v.DealDamage) and it == v.DealDamage(it.amount, _IT),
    ),
    "gain life": (r"you gain \d life", lambda it: isinstance(it, v.GainLife) and it.who == "you"),
    "lose life": (r"target \w+ loses \d life", lambda it: isinstance(it, v.LoseLife) and it.who == _IT),
    "draw": ("draw a card", lambda it: it == v.Draw()),
    "draw several": ("draw two cards", lambda it: it == v.Draw(2)),
    "discard": (
        r"target \w+ discards [^.]*",
        lambda it: isinstance(it, v.Discard) and it == v.Discard(it.amount, _IT),
    ),
    "mill": (r"target \w+ mills [^.]*", lambda it: isinstance(it, v.Mill) and it.who == _IT),
    "scry": (r"scry \d(\. draw a card)?", lambda it: isinstance(it, v.Scry) and not it.surveil),
    "tap": ("tap target [^.]*", lambda it: it == v.Tap(_IT)),
    "untap": ("untap target [^.]*", lambda it: it == v.Untap(_IT)),
    "pump": (
        r"target creature gets \+\d/\+\d until end of turn",
        lambda it: isinstance(it, v.Apply) and it.what == _IT and isinstance(it.changes[0], v.Modify),
    ),
    "+1/+1": (r"put a \+1/\+1 counter on target creature", lambda it: it == v.PutCounters("+1/+1", on=_IT)),
    "-1/-1": ("put a -1/-1 counter on target creature", lambda it: it == v.PutCounters("-1/-1", on=_IT)),
    "token": (
        "create [^.]* creature tokens?",
        lambda it: isinstance(it, v.CreateToken) and bool(it.face and it.face.pt),
    ),
    "counter": ("counter target [^.]*", lambda it: it == v.Counter(_IT)),
    "regenerate": ("regenerate target [^.]*", lambda it: it == v.Regenerate(_IT)),
    "shuffle": ("search your library for a basic land card[^.]*", lambda it: isinstance(it, v.Search)),
    "copy": ("copy target instant or sorcery spell.*", lambda it: isinstance(it, v.CopySpell)),
    "fog": ("prevent all combat damage that would be dealt this turn", lambda it: isinstance(it, v.Impose)),
    "steal": ("gain control of target .*", lambda it: isinstance(it, v.Apply) and v.Control() in it.changes),
}


def _only_ability(card: v.Card) -> v.Spell | v.Activated | None:
    """If it is simple to use."""
    match card.faces[0].abilities:
        case (v.Spell(modes=()) | v.Activated(modes=(), zone="battlefield", condition=None) as ability,):
            cost = ability.cost if isinstance(ability, v.Activated) else v.Cost()
            simple = cost == v.Cost(cost.mana, tap=cost.tap) and "X" not in cost.mana
            if simple and len(ability.targets) <= 1 and all(each.count == 1 for each in ability.targets):
                return ability if isinstance(getattr(ability.effects[0], "amount", 0), int) else None
    return None


def _sort(target: Entity | None) -> tuple[str, ...]:
    if not isinstance(target, GameObject):
        return ("player",) if target else ()
    return (target.zone, *sorted(target.now.types & CARD_TYPES))


def _suits(ability: v.Instructions, sort: tuple[str, ...]) -> bool:
    if not ability.targets or not sort:
        return not ability.targets and not sort
    phrase = ability.targets[0].fits
    words = {*phrase.all, *phrase.any}
    if sort == ("player",):
        return bool(words & {"player", "any target"})
    words |= {"Creature", "Planeswalker", "Battle"} if "any target" in words else set()
    plain = v.changed(phrase, all=(), any=(), none=(), zone="battlefield", owner=None) == v.Filter()
    general = words <= {"permanent", "spell", "card"}
    return plain and phrase.zone == sort[0] and (general or bool(words & set(sort)) and len(phrase.all) < 3)


def use(
    sketch: Sketch, tool: str, by: str, at: Key | None = None, like: v.Filter | None = None, least: int = 0
) -> Key:
    """Leave it on the stack. Its card is `like` a filter; its amount `least`, or else more, or less."""
    hint, test = TOOLS[tool]
    target = sketch.find(at) if at else None
    sort = _sort(target)

    def does_it(relation: str, quick: bool, card: v.Card) -> bool:
        ability = None if quick == ("Sorcery" in card.faces[0].type) else _only_ability(card)
        if ability is None or not (test(ability.effects[0]) and _suits(ability, sort)):
            return False
        enough = RELATIONS[relation](getattr(ability.effects[0], "amount", least), least)
        alone = len(ability.effects) == 1 or tool in ("scry", "steal", "shuffle")
        return enough and alone and (like is None or sketch.helpers.fits(card, like))

    for quick, relation in product((True, False), ("=", ">", "<") if least else (">=",)):
        key = (tool, sort, like, least, relation, quick)
        for card in sketch.helpers.those(key, partial(does_it, relation, quick), rf"\A(.*: )?{hint}\.\Z"):
            if card.name != sketch.card.name and (used := _use(sketch, card, by, at)):
                return used
    raise Stuck(f"the engine has no helper to {tool} with")


def _use(sketch: Sketch, card: v.Card, by: str, at: Key | None) -> Key | None:
    ability = _only_ability(card)
    assert ability
    key = sketch.put(card, by, "hand" if isinstance(ability, v.Spell) else "battlefield")
    context = Context(sketch.game, sketch.object(key), sketch.rehearsal.players[by])
    if at and not sketch.hurried and not targets.is_legal(context, ability.targets[0], sketch.find(at)):
        sketch.take_back(key)
        return None
    if isinstance(ability, v.Spell):
        actions.cast_helper(sketch, key, at)
    else:
        with sketch.plainly():
            actions.act(sketch, "activate", by, key, [ability.cost], ((at,),) if at else ())
    return key


def sacrifice(sketch: Sketch, key: Key) -> None:
    """To the cost of an ability."""
    member = sketch.object(key)

    def outlet(card: v.Card) -> v.Activated | None:
        match card.faces[0].abilities:
            case (
                v.Activated(targets=(), cost=v.Cost(sacrifice=v.Choose(v.Filter() as of, 1)) as cost) as it,
            ):
                words = {*of.all, *of.any} - {"permanent"}
                fits = words <= CARD_TYPES and (not words or not words.isdisjoint(member.now.types))
                quiet = isinstance(it.effects[0], v.Apply | v.GainLife | v.PutCounters | v.Draw)
                return it if fits and quiet and not of.none and not cost.discard else None
        return None

    for card in sketch.helpers.those(
        ("sacrifice", _sort(member)), outlet, r"\A.{0,9}sacrifice an? [^.]*: [^.]*\.\Z"
    ):
        if card.name != sketch.card.name and (ability := outlet(card)):
            with sketch.plainly():
                sketch.wish("pick", [key])
                by = member.controller.id
                actions.act(sketch, "activate", by, sketch.put(card, by), [ability.cost])
            return
    raise Stuck("the engine has no helper to sacrifice with")


def aim_anything(sketch: Sketch, by: str, at: Key, like: v.Filter | None = None) -> None:
    """The most harmless tool that can target it."""
    for tool in ("pump", "damage", "tap", "hand"):
        with suppress(Stuck):
            use(sketch, tool, by, at, like)
            return
    use(sketch, "destroy", by, at, like)


def kill(sketch: Sketch, key: Key, by: str) -> None:
    member = sketch.object(key)
    try:
        use(sketch, "destroy", by, key)
    except Stuck:
        if not member.is_a("Creature"):
            raise
        use(sketch, "damage", by, key, least=member.now.toughness)
