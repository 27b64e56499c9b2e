"""What a checkpoint expects: all that the rules settle and the engine reports."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Self

from mtg_conformance.adapters.oracle.observing import observed_object, observed_player
from mtg_conformance.auditing.moves import Key, Ref, Setting
from mtg_conformance.protocol import Description
from mtg_conformance.terms import FEATURES, KEYWORDS
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import Entity, GameObject, Piece, Player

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
_ATTACK = "declare_attackers"
_ZONES = ("hand", "graveyard", "library")


@dataclass(frozen=True)
class Reach:
    """What an engine can do and tell. Nothing else is asked of it."""

    features: frozenset[str] = frozenset(FEATURES)
    keywords: frozenset[str] = frozenset(KEYWORDS)
    designations: frozenset[str] = frozenset()
    unreported: frozenset[str] = frozenset()  # fields of an expectation
    heeds_pay: bool = True
    shows_stack: bool = True

    @classmethod
    def of(cls, description: Description) -> Self:
        # Engines build the other keywords from parts, and then may not know that a card has them.
        keywords = frozenset(KEYWORDS).intersection(description.get("keywords", KEYWORDS))
        return cls(
            frozenset(description["features"]),
            keywords,
            frozenset(description.get("designations", ())),
            shows_stack=not description.get("shortcuts", {}).get("resolves_at_once"),
        )


class Statements:
    """For the checkpoints of one game. Printed facts are stated only where they are the point, or have been
    changed at some time, so that one slip in them does not fail every scenario."""

    def __init__(self, game: Game, reach: Reach, key_of: Callable[[Entity], Key], setting: Setting) -> None:
        self._game, self._reach, self._key_of = game, reach, key_of
        self._changed: set[Piece] = set()
        self._keywords = set(setting.keywords)  # that something has gained or lost, or could have
        self._words_changed = setting.changes_words

    def expectation(
        self,
        things: Mapping[Key, GameObject],
        lands: Collection[GameObject],
        tokens: Collection[GameObject],
        unsettled: Collection[Player],
        in_full: Key | None,
    ) -> dict[str, Any]:
        """`lands` only pay. Of the `unsettled` players' it is open which are tapped."""
        game = self._game
        game.refresh()
        if game.result != "ongoing":
            result = {"winner": Ref(game.result.id)} if isinstance(game.result, Player) else game.result
            return {"result": result, "players": {Ref(it.id): {"life": it.life} for it in game.players}}
        self._note_changes(things.values())
        objects = {Ref(key): self._of_object(each, key == in_full) for key, each in things.items()}
        for key, each in things.items():
            if each.controller in unsettled and each.now.abilities.activated:
                objects[Ref(key)].pop("tapped", None)
        stated: dict[str, Any] = {
            "result": "ongoing",
            # Whether anyone gets priority after an empty attack is no card's doing.
            "step": game.turn.step if game.combat.attackers or game.turn.step != _ATTACK else None,
            "active": Ref(game.active.id),
            "objects": objects | self._of_tokens(tokens, things.values()),
            "players": {Ref(each.id): self._of_player(each) for each in game.players},
            "stack": None if game.stack else [],
            "count": self._tapped_lands(lands, unsettled) + self._copies(tokens, things.values()) or None,
        }
        if in_full:  # the rest is for its abilities' own scenarios
            stated = {"objects": {Ref(in_full): objects[Ref(in_full)]}, "count": stated["count"]}
        return {key: it for key, it in self._reported(stated).items() if it not in (None, {})}

    def _reported(self, stated: dict[str, Any]) -> dict[str, Any]:
        unreported = self._reach.unreported
        return {key: it for key, it in stated.items() if key not in unreported} if unreported else stated

    def _note_changes(self, members: Iterable[GameObject]) -> None:
        for member in members:
            now, base = member.derived, member.base
            if now is not base and member.zone == "battlefield" and not member.face_down:
                keywords = now.abilities.keywords ^ base.abilities.keywords
                words = now.types != base.types or now.colors != base.colors
                self._keywords |= keywords
                self._words_changed |= words
                self._changed |= {member.piece} if words or keywords else set()

    def _tapped_lands(self, lands: Collection[GameObject], unsettled: Collection[Player]) -> list[Any]:
        if not self._reach.unreported.isdisjoint(("tapped", "controller", "types")):
            return []
        counts = []
        for player in dict.fromkeys(each.controller for each in lands if each.is_permanent):
            own = [each for each in self._game.battlefield if each.controller is player and each.tapped]
            where = {"zone": "battlefield", "controller": Ref(player.id), "tapped": True}
            if player not in unsettled:
                for name in dict.fromkeys(each.base.name for each in lands if each.controller is player):
                    counts.append({"name": name, **where, "is": sum(it.base.name == name for it in own)})
            elif all(each.is_a("Basic") for each in self._game.battlefield if each.now.abilities.activated):
                counts.append({**where, "is": len(own)})
        return counts

    def _of_object(self, member: GameObject, in_full: bool) -> dict[str, Any]:
        if member.gone or not (member.zone == "battlefield" or (in_full and member.zone == "stack")):
            return {"zone": "gone" if member.gone else member.zone}
        seen: Any = observed_object(member)
        stated: dict[str, Any] = {"zone": member.zone}
        if member.zone == "stack":
            stated |= {field: seen[field] for field in _WORDS if field in seen}
        elif member.phased_out:
            stated["phased_out"] = True
        else:
            if member.piece.card and member.piece.card.layout == "modal_dfc":
                # Its types show the face. Whether that counts as transformed (701.27g) is no card's doing.
                seen.get("designations", {}).pop("transformed", None)
            stated |= self._state(member, seen) | self._designations(seen)
            stated |= {"face_up": False} if member.face_down else self._words(member, seen, in_full)
        return self._reported(stated)

    def _state(self, member: GameObject, seen: Any) -> dict[str, Any]:
        stated = {
            "controller": Ref(seen["controller"]),
            "tapped": seen["tapped"],
            "counters": seen["counters"],
        }
        if seen["power"] is not None:
            stated |= {"pt": f"{seen['power']}/{seen['toughness']}", "damage": seen["damage"]}
            if self._game.combat.attackers and self._game.turn.step.startswith("declare"):
                stated |= {field: seen[field] for field in ("attacking", "blocking")}
        if member.attached_to or member.is_a("Equipment"):
            stated["attached_to"] = member.attached_to and Ref(self._key_of(member.attached_to))
        return stated

    def _words(self, member: GameObject, seen: Any, in_full: bool) -> dict[str, Any]:
        in_full |= member.piece in self._changed
        fields = _WORDS if in_full else _WORDS * self._words_changed
        stated = {field: seen[field] for field in fields if field in seen}
        asked = self._reach.keywords if in_full else self._reach.keywords & self._keywords
        keywords = {"has": asked.intersection(seen["keywords"]), "lacks": asked.difference(seen["keywords"])}
        return stated | {field: sorted(words) for field, words in keywords.items() if words}

    def _designations(self, seen: Any) -> dict[str, Any]:
        held = {
            key: it for key, it in seen.get("designations", {}).items() if key in self._reach.designations
        }
        return {"designations": held} if held else {}

    def _of_tokens(self, tokens: Collection[GameObject], others: Collection[GameObject]) -> dict[str, Any]:
        """A name stands for all that have had it, so only what they have in common is stated."""
        by_name: dict[str, list[GameObject]] = {}
        for token in tokens if "name" not in self._reach.unreported else ():
            by_name.setdefault(token.derived.name, []).append(token)
        stated = {}
        for name, same in by_name.items():
            same += (each for each in others if each.base.name == name)
            first, *rest = (self._of_object(each, in_full=True) for each in same)
            common = {key: it for key, it in first.items() if all(each.get(key) == it for each in rest)}
            if name and common.get("zone") == "battlefield":
                stated[name] = common
        return stated

    def _copies(self, tokens: Collection[GameObject], others: Collection[GameObject]) -> list[Any]:
        """A token that shares its name with a card can only be counted."""
        names = {each.base.name for each in others if each.piece.nature == "card"}
        copies = [each for each in tokens if each.is_permanent and each.name in names]
        counts = []
        for name in dict.fromkeys(each.name for each in copies) if not self._reach.unreported else ():
            first, *rest = (self._of_object(each, in_full=True) for each in copies if each.name == name)
            common = {key: it for key, it in first.items() if all(each.get(key) == it for each in rest)}
            fields = {
                key: it for key, it in common.items() if key not in ("zone", "controller", "attached_to")
            }
            counts.append(
                {"name": name, "zone": "battlefield", "token": True, "with": fields, "is": 1 + len(rest)}
            )
        return counts

    def _of_player(self, player: Player) -> dict[str, Any]:
        game = self._game
        seen: Any = observed_player(game, player)
        stated = {field: seen[field] for field in ("life", "poison", "mana")} | self._designations(seen)
        stated |= {field: seen[field] for field in ("speed", "counters") if seen.get(field)}
        if "emblems" in seen and "emblems" in self._reach.features:
            stated["emblems"] = len(seen["emblems"])
        if "controller" not in self._reach.unreported:
            stated["battlefield"] = sum(
                it.controller is player for it in (*game.battlefield, *game.phased_out)
            )
        stated |= {zone: len(getattr(player, zone)) for zone in _ZONES}
        stated["exile"] = sum(each.owner is player for each in game.exile)
        return self._reported(stated)
