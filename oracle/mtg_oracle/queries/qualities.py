"""Whether an object or player has a quality: a type, a colour, a keyword or a state."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from mtg_oracle.cards.keyword_index import index, record_in
from mtg_oracle.queries import amounts
from mtg_oracle.state.context import Context
from mtg_oracle.state.objects import Entity, GameObject, Player
from mtg_oracle.vocabulary import Activated, Triggered
from mtg_oracle.vocabulary.words import EVERY_CREATURE_TYPE, PERMANENT_TYPES, name_word, sort_of

PLAYER_WORDS = frozenset({"player", "opponent", "any target"})
_OUTLAWS = ("Assassin", "Mercenary", "Pirate", "Rogue", "Warlock")  # 700.12


@dataclass(slots=True)
class ChosenName:
    name: str | None = None  # of a hidden agenda (702.106a)


def has_quality(context: Context, entity: Entity, word: str) -> bool:
    if isinstance(entity, Player):
        return word in PLAYER_WORDS and (word != "opponent" or context.you.opposes(entity))
    now = entity.now
    if word in now.types or word in now.colors or word in now.abilities.keywords:
        return True
    if word == "chosen name":
        return now.name == context.source.state(ChosenName).name
    if word[0] == "«":
        return word in map(name_word, now.name.split(" // "))
    if word == "own spell":
        source = context.source
        return entity is source or source.origin is not None and source.origin.source is entity
    if word == "outlaw":
        return any(has_quality(context, entity, each) for each in _OUTLAWS)
    if state := _STATES.get(word):
        return state(entity)
    if word in index().qualities:
        test = record_in(index().qualities, word).qualities.get(word)
        return test(entity) if test else word in entity.designations
    return EVERY_CREATURE_TYPE in now.types and word[0].isupper() and sort_of(word) == "Creature"


def _any_target(candidate: GameObject) -> bool:
    """What "any target" can be (115.4)."""
    if candidate.is_a("Planeswalker") and not candidate.game.edition.planeswalker_redirection:
        return True
    return candidate.is_a("Creature") or candidate.is_a("Battle")


def _worn(host: GameObject) -> Iterable[GameObject]:
    return host.worn if host.gone else (it for it in host.game.battlefield if it.attached_to is host)


def _wears(subtype: str) -> Callable[[GameObject], bool]:
    return lambda host: any(each.is_a(subtype) for each in _worn(host))


def _modified(host: GameObject) -> bool:
    """It has a counter, an Equipment, or an Aura of its own controller's (700.9)."""
    return bool(host.counters) or any(
        each.is_a("Equipment") or each.is_a("Aura") and each.controller is host.controller
        for each in _worn(host)
    )


def _this_turn(kind: str) -> Callable[[GameObject], bool]:
    return lambda it: any(event.kind == kind and event.subject is it for event in it.game.turn.history)


def _in_combat(word: str, now: Callable[[GameObject], bool]) -> Callable[[GameObject], bool]:
    """What has left the battlefield is known as it last was."""
    return lambda it: word in it.designations if it.gone else now(it)


def _unblocked(it: GameObject) -> bool:
    combat = it.game.combat
    return combat.blocks_declared and it in combat.attackers and it not in combat.blocked_by


_STATES: dict[str, Callable[[GameObject], bool]] = {
    "any target": _any_target,
    "resolving": lambda it: it.game.resolving is it,
    "spell": lambda it: it.kind in ("spell", "copy") and it.instructions is None,
    "ability": lambda it: it.instructions is not None and it.kind != "draw",
    "activated": lambda it: isinstance(it.instructions, Activated),
    "triggered": lambda it: isinstance(it.instructions, Triggered) and it.kind != "draw",
    "kicked": lambda it: bool(it.origin and {"kicker", "multikicker"} & set(it.origin.costs)),
    "permanent": lambda it: it.zone == "battlefield" or not PERMANENT_TYPES.isdisjoint(it.now.types),
    "token": lambda it: it.piece.nature == "token",
    "card": lambda it: it.piece.nature == "card",
    "commander": lambda it: it.piece.commander,
    "tapped": lambda it: it.tapped,
    "face down": lambda it: it.face_down,
    "attacking": _in_combat("attacking", lambda it: it in it.game.combat.attackers),
    "blocking": _in_combat("blocking", lambda it: it in it.game.combat.blockers),
    "blocked": lambda it: it in it.game.combat.blocked_by,
    "unblocked": _unblocked,
    "enchanted": _wears("Aura"),
    "equipped": _wears("Equipment"),
    "modified": _modified,
    "two faces": lambda it: it.piece.card is not None and len(it.piece.card.faces) > 1,
    "colorless": lambda it: not it.now.colors,
    "monocolored": lambda it: len(it.now.colors) == 1,
    "multicolored": lambda it: len(it.now.colors) > 1,
    "historic": lambda it: not it.now.types.isdisjoint(("Artifact", "Legendary", "Saga")),
    "vanilla": lambda it: not it.now.abilities.held,
    "x cost": lambda it: "X" in it.now.mana_cost,
    "even mana value": lambda it: amounts.stat(it, "mana_value") % 2 == 0,
    "entered this turn": lambda it: any(event.arrival is it for event in it.game.turn.history),
    "attacked this turn": _this_turn("attacks"),
    "had to attack": lambda it: it in it.game.combat.had_to_attack,
    "blocked this turn": _this_turn("blocks"),
    "damaged this turn": lambda it: any(e.kind == "damage" and e.other is it for e in it.game.turn.history),
    "began turn untapped": lambda it: it in it.game.turn.began_untapped,
    "new since upkeep": lambda it: it.controlled_since > it.controller.upkeeps[0],
    "summoning sick": lambda it: it.summoning_sick,
}
