"""What a checkpoint expects: all that the rules settle and the engine reports."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, Self

from mtg_conformance.adapters.oracle.observing import observed_object, observed_player
from mtg_conformance.auditing.moves import Key, Ref
from mtg_conformance.protocol import Description
from mtg_conformance.terms import FEATURES, KEYWORDS
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import GameObject, Player

_STATE = ("tapped", "damage", "counters")
_WORDS = ("supertypes", "types", "subtypes", "colors")
# What an engine may leave out of its reports, and the key of an expectation that then cannot be used.
FIELDS = {
    **{
        each: each
        for each in (*_STATE, *_WORDS, "controller", "attached_to", "attacking", "blocking", "name")
    },
    **{each: each for each in ("face_up", "phased_out", "life", "poison", "mana", "speed")},
    **{each: each for each in ("step", "active", "stack", "result")},
    **dict.fromkeys(("power", "toughness"), "pt"),
}
_ZONES = ("hand", "graveyard", "library")


@dataclass(frozen=True)
class Reach:
    """What an engine can do and tell. Nothing else is asked of it."""

    features: frozenset[str] = frozenset(FEATURES)
    keywords: frozenset[str] = frozenset(KEYWORDS)
    designations: frozenset[str] = frozenset()
    unreported: frozenset[str] = frozenset()  # fields of an expectation

    @classmethod
    def of(cls, description: Description) -> Self:
        # Engines build the other keywords from parts, and then may not know that a card has them.
        keywords = frozenset(KEYWORDS).intersection(description.get("keywords", KEYWORDS))
        return cls(
            frozenset(description["features"]), keywords, frozenset(description.get("designations", ()))
        )


def expectation(
    game: Game,
    reach: Reach,
    things: Mapping[Key, GameObject],
    lands: Collection[GameObject],
    tokens: Collection[GameObject],
    in_full: Key | None,
) -> dict[str, Any]:
    """`lands` are those of which it is settled how many are tapped. Printed facts are stated only for what is
    `in_full` or has changed, so that one slip in them does not fail every scenario."""
    game.refresh()
    if game.result != "ongoing":
        result = {"winner": Ref(game.result.id)} if isinstance(game.result, Player) else game.result
        return {"result": result, "players": {Ref(each.id): {"life": each.life} for each in game.players}}
    changed = any(_words_differ(each) for each in things.values() if each.zone == "battlefield")
    gained = {word for each in things.values() for word in _keywords_changed(each)}
    objects = {
        Ref(key): _of_object(each, reach, key == in_full, changed, gained) for key, each in things.items()
    }
    stated: dict[str, Any] = {
        "result": "ongoing",
        "step": game.turn.step,
        "active": Ref(game.active.id),
        "objects": objects | _of_tokens(tokens, things.values(), reach),
        "players": {Ref(each.id): _of_player(game, each, reach) for each in game.players},
    }
    if not game.stack:
        stated["stack"] = []
    tapped = Counter[tuple[str, str]]()
    for land in lands:
        tapped[land.name, land.controller.id] += land.tapped
    if tapped and reach.unreported.isdisjoint(("tapped", "controller")):
        stated["count"] = [
            {"name": name, "zone": "battlefield", "controller": Ref(player), "tapped": True, "is": number}
            for (name, player), number in tapped.items()
        ]
    return {key: it for key, it in stated.items() if key not in reach.unreported and it != {}}


def _words_differ(permanent: GameObject) -> bool:
    return permanent.now.types != permanent.base.types or permanent.now.colors != permanent.base.colors


def _keywords_changed(member: GameObject) -> frozenset[str]:
    return member.now.abilities.keywords ^ member.base.abilities.keywords


def _of_object(
    member: GameObject, reach: Reach, in_full: bool, changed: bool, gained: Collection[str]
) -> dict[str, Any]:
    if member.gone or member.zone != "battlefield" and not (in_full and member.zone == "stack"):
        return {"zone": "gone" if member.gone else member.zone}
    seen: Any = observed_object(member)
    if member.zone == "stack":
        return {"zone": "stack"} | {
            field: seen[field] for field in _WORDS if field in seen.keys() - reach.unreported
        }
    stated: dict[str, Any] = {"zone": "battlefield"}
    if member.phased_out:
        return stated if "phased_out" in reach.unreported else stated | {"phased_out": True}
    stated["controller"] = Ref(seen["controller"])
    if seen["power"] is not None:
        stated["pt"] = f"{seen['power']}/{seen['toughness']}"
    stated |= {field: seen[field] for field in _STATE if field != "damage" or "pt" in stated}
    if member.attached_to or member.is_a("Equipment"):
        stated["attached_to"] = member.attached_to and Ref(member.attached_to.id)
    if member.game.combat.attackers and member.game.turn.step.startswith("declare") and "pt" in stated:
        stated |= {field: seen[field] for field in ("attacking", "blocking")}
    stated |= _designations(seen, reach)
    if member.face_down:
        stated["face_up"] = False
    else:
        if in_full or _words_differ(member):
            stated |= {field: seen[field] for field in _WORDS if field in seen}
        elif changed:
            stated |= {field: seen[field] for field in ("types", "colors")}
        asked = (
            reach.keywords if in_full or _keywords_changed(member) else reach.keywords.intersection(gained)
        )
        stated["has"] = sorted(asked.intersection(seen["keywords"]))
        stated["lacks"] = sorted(asked.difference(seen["keywords"]))
    return {
        field: it
        for field, it in stated.items()
        if field not in reach.unreported and (it or field not in ("has", "lacks"))
    }


def _designations(seen: Any, reach: Reach) -> dict[str, Any]:
    held = {name: it for name, it in seen.get("designations", {}).items() if name in reach.designations}
    return {"designations": held} if held else {}


def _of_tokens(
    tokens: Collection[GameObject], others: Collection[GameObject], reach: Reach
) -> dict[str, Any]:
    """A name stands for all that have had it, so only what they have in common is stated."""
    by_name: dict[str, list[GameObject]] = {}
    for token in tokens if "name" not in reach.unreported else ():
        by_name.setdefault(token.derived.name, []).append(token)
    stated = {}
    for name, same in by_name.items():
        same += (each for each in others if each.base.name == name)
        first, *rest = (_of_object(each, reach, True, True, ()) for each in same)
        common = {key: it for key, it in first.items() if all(each.get(key) == it for each in rest)}
        if name and common.get("zone") == "battlefield":
            stated[name] = common
    return stated


def _of_player(game: Game, player: Player, reach: Reach) -> dict[str, Any]:
    seen: Any = observed_player(game, player)
    stated = {field: seen[field] for field in ("life", "poison", "mana")}
    stated |= {field: seen[field] for field in ("speed", "counters") if seen.get(field)}
    stated |= _designations(seen, reach)
    if "controller" not in reach.unreported:
        stated["battlefield"] = sum(
            each.controller is player for each in (*game.battlefield, *game.phased_out)
        )
    stated |= {zone: len(getattr(player, zone)) for zone in _ZONES}
    stated["exile"] = sum(each.owner is player for each in game.exile)
    return {field: it for field, it in stated.items() if field not in reach.unreported}
