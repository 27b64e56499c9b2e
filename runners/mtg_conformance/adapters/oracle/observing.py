"""The oracle's game in the protocol's terms."""

from functools import lru_cache
from typing import Any

from mtg_conformance import terms
from mtg_conformance.adapters.oracle import designations
from mtg_conformance.protocol import Id, Observation, ObservedObject, ObservedPlayer, StackEntry
from mtg_conformance.terms import ALL_KEYWORDS, COLORS
from mtg_oracle.events import emblems
from mtg_oracle.events.day_and_night import DayAndNight
from mtg_oracle.queries.references import targets_of
from mtg_oracle.state import mana
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import Entity, GameObject, Player
from mtg_oracle.vocabulary.words import EVERY_CREATURE_TYPE, sort_of


def target_id(entity: Entity) -> Id:
    """A spell is targeted as its stack entry, which is not its card."""
    return f"s-{entity.serial}" if isinstance(entity, GameObject) and entity.kind == "spell" else entity.id


def everything(game: Game) -> list[GameObject]:
    found = [*game.battlefield, *game.phased_out, *game.stack, *game.exile, *game.command]
    for player in game.players:
        found += (*player.hand, *player.graveyard, *player.library, *player.sideboard)
    return found


class Observer:
    """Observes one game. Most passes change no object, so the objects are kept until the game changes."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._version = -1
        self._objects: list[ObservedObject] = []
        self._at_rest: dict[GameObject, ObservedObject] = {}

    def observe(self) -> Observation:
        game = self._game
        game.refresh()
        if self._version != game.cache.version:
            self._version = game.cache.version
            at_rest = self._at_rest
            self._objects = [
                at_rest[each]
                if each in at_rest and each.derived is each.base and not each.counters
                else self._object(each)
                for each in everything(game)
                if each.kind in (None, "spell")
            ]
        result = game.result
        return {
            "turn": game.turn.number,
            "step": game.turn.step,
            "active": game.active.id,
            "priority": game.priority.id if game.priority else None,
            "time": game.state(DayAndNight).time or "neither",
            "result": {"winner": result.id} if isinstance(result, Player) else result,
            "players": [observed_player(game, each) for each in game.players],
            "objects": self._objects,
            "stack": [_entry(each) for each in reversed(game.stack)],
        }

    def _object(self, member: GameObject) -> ObservedObject:
        observed = observed_object(member)
        observed.setdefault("subtypes", [terms.EVERY_CREATURE_TYPE])
        if (
            member.zone not in ("battlefield", "command")
            and member.derived is member.base
            and not member.counters
        ):
            self._at_rest[member] = observed
        return observed


def observed_player(game: Game, player: Player) -> ObservedPlayer:
    counters = player.counters
    observed: ObservedPlayer = {
        "id": player.id,
        "life": player.life,
        "poison": player.counters.get("poison", 0),
        "counters": {kind: count for kind, count in counters.items() if count and kind != "poison"}
        if counters
        else {},
        "mana": mana.letters_in(player.pool) if player.pool else "",
        "lost": player.left and not player.drew,
        "speed": player.speed,
    }
    if held := designations.of_player(game, player):
        observed["designations"] = held
    if game.command and (makers := emblems.makers(game, player)):
        observed["emblems"] = makers
    if player.influence is not None:  # only then can the game be a draw for some
        observed["drew"] = player.drew
    return observed


def observed_object(member: GameObject) -> ObservedObject:
    now, combat = member.derived, member.game.combat
    # Off the battlefield a Vehicle has its printed size (208.3).
    sized = "Creature" in now.types or ("Vehicle" in now.types and member.zone != "battlefield")
    observed: Any = {
        "id": member.id,
        "zone": member.zone,
        "name": now.name,
        "owner": member.piece.owner.id,
        "controller": member.derived_controller.id,
        "token": member.piece.nature == "token",
        "power": now.power if sized else None,
        "toughness": now.toughness if sized else None,
        "damage": member.damage,
        "counters": dict(member.counters),
        "tapped": member.tapped,
        "attached_to": member.attached_to.id if member.attached_to else None,
        "attacking": member in combat.attackers,
        "blocking": member in combat.blockers,
        "protector": member.protector.id if member.protector else None,
        "face_up": not member.face_down,
        "phased_out": member.phased_out,
        **_words(now.types, now.colors, now.abilities.keywords),
    }
    if member.zone in ("battlefield", "exile", "sideboard") and (held := designations.of_object(member)):
        observed["designations"] = held
    result: ObservedObject = observed
    return result


@lru_cache(maxsize=4096)
def _words(types: frozenset[str], colors: frozenset[str], keywords: frozenset[str]) -> dict[str, list[str]]:
    words: dict[str, list[str]] = {"supertypes": [], "types": [], "subtypes": []}
    for word in sorted(types):
        words[{"supertype": "supertypes", "card type": "types"}.get(sort_of(word), "subtypes")].append(word)
    if EVERY_CREATURE_TYPE in types:  # a list that grows with every set
        del words["subtypes"]
    words["colors"] = [color for color in COLORS if color in colors]
    words["keywords"] = sorted(keywords.intersection(ALL_KEYWORDS))
    return words


def _entry(entry: GameObject) -> StackEntry:
    assert entry.kind
    observed = StackEntry(
        id=target_id(entry),
        kind=entry.kind,
        source=None,
        controller=None if entry.kind == "combat_damage" else entry.controller.id,
        targets=[target_id(each) for each in targets_of(entry)],
    )
    source = entry.context.source if entry.kind == "ability" and entry.context else entry.copy_of or entry
    if source.piece.nature != "none":
        observed["source"], observed["name"] = source.id, source.derived.name
    return observed
