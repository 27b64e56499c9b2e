"""XMage's assertions as expectations. Nothing here knows of an engine, or of how the game goes."""

import re
from collections import Counter
from typing import Any

from mtg_conformance.cards import CardSource, fold
from mtg_conformance.importing.arguments import (
    CounterKind,
    Player,
    Quality,
    Zone,
    colors,
    keyword,
    mana_type,
    typed,
)
from mtg_conformance.importing.java.values import Term
from mtg_conformance.importing.left_out import LeftOut
from mtg_conformance.importing.scenario import Body, label_for
from mtg_conformance.terms import CARD_TYPES, COLORS

_ZONE_COUNTED = {
    "Permanent": "battlefield",
    "Graveyard": "graveyard",
    "Hand": "hand",
    "HandCard": "hand",
    "Exile": "exile",
    "Library": "library",
    "CommandZone": "command",
    "CommandCard": "command",
}
_ANY, _ALL = (Term(f"Filter.ComparisonScope.{scope}") for scope in ("Any", "All"))
_OF_A_COUNT = ("token", "tapped", "attacking", "blocking", "face_up", "pt", "has", "has_counters", "without")
_NOTHING_QUEUED = ("assertChoicesCount", "assertTargetsCount", "assertActionsCount")


class Assertions:
    """XMage goes by an object's present name. Where it takes the first of several, any of them will do."""

    def __init__(self, cards: CardSource, players: list[str], has_commanders: bool) -> None:
        self._has_commanders = has_commanders  # which XMage counts with the emblems
        self._cards = cards
        self._players = players

    def final(self, call: str, arguments: list[Any]) -> list[Body]:
        """For a call made after the game."""
        counted = _ZONE_COUNTED.get(call.removeprefix("assert").removesuffix("Count"))
        match call, arguments:
            case _, [Player(who), str(name), int(count)] if counted:
                return [self._count(name, counted, who, count)]
            case _, [Player(who), int(count)] if counted:
                return [_of_player(who, counted, count)]
            case "assertExileCount", [str(name), int(count)]:
                return [self._count(name, "exile", None, count)]
            case "assertTokenCount", [Player(who), str(name), int(count)]:
                return [self._count(name, "battlefield", who, count, token=True)]
            case "assertLife", [Player(who), int(life)]:
                return [_of_player(who, "life", life)]
            case "assertCounterCount", [Player(who), CounterKind(kind), int(count)]:
                field = ("poison", count) if kind == "poison" else ("has_counters", {kind: count})
                return [_of_player(who, *field)]
            case "assertCounterOnExiledCardCount", [str(name), CounterKind(kind), int(count)]:
                return [self._count(name, "exile", None, None, has_counters={kind: count})]
            case "assertWonTheGame", [Player(who)]:
                return [{"result": {"winner": who}}]
            case "assertLostTheGame" | "assertHasNotLostTheGame", [Player(who)]:
                return [_of_player(who, "lost", call == "assertLostTheGame")]
            case "assertHasNotWonTheGame", [Player(who)]:
                return [{"not_winner": who}]
            case "assertResult", [Player(who), Term(path)] if len(self._players) == 2 and "DRAW" not in path:
                other = next(each for each in self._players if each != who)
                return [{"result": {"winner": who if path.endswith("WON") else other}}]
            case "assertResult", [Player(), Term(path)] if len(self._players) == 2:
                return [{"not_winner": each} for each in self._players]  # XMage's draw may still be going on
            case "assertManaPool", [Player(who), kind, int(amount)]:
                return [_of_player(who, "has_mana", {mana_type(kind): amount})]
            case "assertActivePlayer", [Player(who)]:
                return [{"active": who}]
            case "assertEmblemCount", [Player(who), int(count)] if not self._has_commanders:
                return [_of_player(who, "emblems", count)]
            case "assertTurn", [int(turn)]:
                return [{"turn": turn - 1}]
            case _, [Player(), 0] if call in _NOTHING_QUEUED:
                return []  # the harness holds every test to this
            case "assertEquals" | "assertTrue" | "assertFalse" | "assertNotNull", _:
                return self._junit(call, arguments)
        return self._of_permanents(call, arguments)

    def _of_permanents(self, call: str, arguments: list[Any]) -> list[Body]:
        match call, arguments:
            case "getPermanent", [str(name), *whose] if all(isinstance(each, Player) for each in whose):
                return [self._some(name, whose[0].name if whose else None)]
            case "assertPowerToughness", [Player(who), str(name), int(power), int(toughness), *scope]:
                size = {"pt": f"{power}/{toughness}"}
                if scope in ([], [_ANY]):
                    return [self._some(name, who, **size)]
                if scope == [_ALL]:
                    return [self._some(name, who), self._count(name, "battlefield", who, 0, without=size)]
            case "assertAbility", [Player(who), str(name), ability, bool(wanted), *number]:
                there = self._count(name, "battlefield", who, number[0] if number else 1)
                return [there, self._some(name, who, **_has([ability], wanted))]
            case "assertAbilities", [Player(who), str(name), list(abilities)]:
                return [
                    self._count(name, "battlefield", who, 1),
                    self._some(name, who, **_has(abilities, True)),
                ]
            case "assertCounterCount", [*whose, str(name), CounterKind(kind) | str(kind), int(count)]:
                return [self._some(name, whose[0].name if any(whose) else None, has_counters={kind: count})]
            case "assertType", [str(name), Quality(kind), bool(wanted)]:
                return [self._some(name, None, **_is([kind], wanted))]
            case "assertType" | "assertSubtype" | "assertNotType" | "assertNotSubtype", [
                str(name),
                *kinds,
            ] if all(isinstance(each, Quality | None) for each in kinds):
                return [self._some(name, None, **_is([it.name for it in kinds if it], "Not" not in call))]
            case "assertColor", [Player(who), str(name), given, bool(wanted)]:
                return [self._some(name, who, **_is(colors(given), wanted))]
            case "assertTapped", [str(name), bool(tapped)]:
                return [self._some(name, None, tapped=tapped)]
            case "assertTappedCount", [str(name), bool(tapped), int(count)]:
                counted = self._count(name, "battlefield", None, count, tapped=tapped)
                return [counted] if count else [self._some(name, None), counted]
            case "assertAttacking", [str(name), bool(attacking)]:
                return [self._some(name, None, attacking=attacking)]
            case "assertDamageReceived", [Player(who), str(name), int(damage)]:
                return [self._some(name, who, damage=damage)]
            case "assertAttachedTo", [Player(who), str(name), str(host), bool(attached)]:
                return [self._attached(name, host, who, None if attached else 0)]
        raise _unknown(call)

    def check(self, call: str, who: str, arguments: list[Any]) -> list[Body]:
        """For a `check...` command of that player; the arguments are those after the player."""
        counted = _ZONE_COUNTED.get(call.removeprefix("check").removesuffix("Count"))
        match call, arguments:
            case "checkPermanentCount" | "checkPermanentTapped", [Player(other), *rest]:
                return self.check(call, other, rest)
            case _, [str(name), int(count)] if counted:
                return [self._count(name, counted, None if counted == "exile" else who, count)]
            case "checkHandCount", [int(count)]:
                return [_of_player(who, "hand", count)]
            case "checkManaPool", [str(kinds), int(amount)] if kinds:
                return [_of_player(who, "has_mana", {mana_type(kind): amount for kind in kinds})]
            case "checkAttackers" | "checkBlockers", names if all(isinstance(it, str) for it in names):
                role = {"attacking" if call == "checkAttackers" else "blocking": True}
                counts = Counter(filter(None, names))
                return [
                    self._count(name, "battlefield", who, count, **role)
                    for name, count in [*counts.items(), (None, counts.total())]
                ]
            case "checkLife", [int(life)]:
                return [_of_player(who, "life", life)]
            case "checkPlayerInGame", [Player(other), bool(playing)]:
                return [_of_player(other, "lost", not playing)]
            case "checkMonarch", [Player() | None as monarch]:
                asked = [monarch.name] if monarch else self._players
                return [_of_player(each, "designations", {"monarch": bool(monarch)}) for each in asked]
            case "checkStackSize", [int(size)]:
                return [{"stack": size}]
            case "checkAliasZone", [str(alias), Zone(zone), *wanted]:
                return [{"count": [{"name": label_for(alias), "zone": zone, "is": int(all(wanted))}]}]
            case "checkPermanentTapped", [str(name), bool(tapped), int(count)]:
                return [self._count(name, "battlefield", who, count, tapped=tapped)]
            case "checkPT", [str(name), int(power), int(toughness)]:
                return [self._some(name, who, pt=f"{power}/{toughness}")]
            case "checkDamage", [str(name), int(damage)]:
                return [self._some(name, who, damage=damage)]
            case "checkAbility", [str(name), ability, bool(wanted)]:
                return [self._some(name, who, **_has([ability], wanted))]
            case "checkPermanentCounters", [str(name), CounterKind(kind), int(count)]:
                if count:
                    return [self._some(name, who, has_counters={kind: count})]
                return [self._count(name, "battlefield", who, 0, without={"has_counters": {kind: 0}})]
            case "checkColor", [str(name), given, bool(wanted)]:
                return [self._some(name, who, **_is(colors(given), wanted))]
            case "checkType" | "checkSubType", [str(name), Quality(kind), bool(wanted)]:
                return [self._some(name, who, **_is([kind], wanted))]
            case "checkStackObject", [str(text), int(count)] if self._cards.find(text.removeprefix("Cast ")):
                if text.startswith("Cast "):
                    return [{"count": [{"name": text.removeprefix("Cast "), "zone": "stack", "is": count}]}]
        raise _unknown(call)

    # JUnit's own assertions, on what the getters of a permanent or a player give

    def _junit(self, call: str, arguments: list[Any]) -> list[Body]:
        if call != "assertEquals":
            if call == "assertNotNull" and getattr(arguments[-1], "path", "") == "getPermanent()":
                return []  # `getPermanent` has asserted that
            if call != "assertNotNull":
                return self._equality(arguments[-1], call == "assertTrue")
        elif len(arguments) > 1:
            return self._equality(*sorted(arguments[-2:], key=lambda each: not isinstance(each, Term)))
        raise LeftOut("reads XMage's own objects", call)

    def _equality(self, term: Any, value: Any) -> list[Body]:
        if not isinstance(term, Term) or not isinstance(value, int):
            raise LeftOut("reads XMage's own objects", getattr(term, "path", "a value"))
        given = [typed(each) for each in term.arguments if each != Term("currentGame")]
        subject, _, getters = term.path.replace("()", "").partition(".")
        if subject == "!":
            return self._equality(term.arguments[0], not value)
        if subject in ("==", "!=") and value is (subject == "=="):
            return self._junit("assertEquals", list(term.arguments))
        if term.path == "currentGame.hasEnded()" and not value:
            return [{"result": "ongoing"}]
        if term.path == "currentGame.isADraw()" and value:
            return [{"result": "draw"}]
        if term.path == "currentGame.hasDayNight()":
            return [{"not_time" if value else "time": "neither"}]
        if term.path == "currentGame.checkDayNight()" and given in ([True], [False]):
            return [{"time" if value else "not_time": "day" if given[0] else "night"}]
        if isinstance(player := typed(Term(subject)), Player) and not given:
            if zone := re.fullmatch(r"get(Hand|Library|Graveyard)\.size", getters):
                return [_of_player(player.name, zone[1].lower(), value)]
            if getters in ("getLife", "hasLost"):
                return [_of_player(player.name, "life" if getters == "getLife" else "lost", value)]
            if getters == "isInGame":
                return [_of_player(player.name, "lost", not value)]
        if subject == "getPermanent" and given and isinstance(name := given.pop(0), str):
            who = given.pop(0).name if given and isinstance(given[0], Player) else None
            if getters in ("getAttachments.size", "getAttachments.isEmpty"):
                count = value if getters.endswith("size") else 0 if value else None
                return [self._attached(None, name, who, count)]
            if fields := _permanent_fields(getters, given, value):
                return [self._some(name, who, **fields)]
        raise LeftOut("reads XMage's own objects", term.path)

    def _attached(self, name: str | None, host: str, who: str | None, count: int | None) -> Body:
        if not host:
            raise LeftOut("names an object in a way that is not understood", "a face-down host")
        hosts = {"name": host.removesuffix(" Token"), "zone": "battlefield"} | (
            {"controller": who} if who else {}
        )
        return self._count(name, "battlefield", None, count, attached_to=hosts)

    def _some(self, name: str, who: str | None, **fields: Any) -> Body:
        return self._count(name, "battlefield", who, None, **fields)

    def _count(self, name: str | None, zone: str, who: str | None, count: int | None, **fields: Any) -> Body:
        """Without a count, one or more."""
        selector = ({} if name is None else self._called(name, zone)) | {"zone": zone}
        if fields.get("pt") == "0/0" and name and self._is_no_creature(name):
            fields = {"is_not": ["Creature"]}  # XMage gives 0/0 for what has no power and toughness
        if who:
            selector["controller" if zone == "battlefield" else "owner"] = who
        if others := {key: fields.pop(key) for key in list(fields) if key not in _OF_A_COUNT}:
            fields["with"] = others
        return {"count": [selector | fields | ({"at_least": 1} if count is None else {"is": count})]}

    def _is_no_creature(self, name: str) -> bool:
        card = self._cards.find(name)
        return card is not None and all("Creature" not in face["types"] for face in card["faces"])

    def _called(self, name: str, zone: str) -> Body:
        if name.startswith("@"):
            return {"name": label_for(name)}
        if not name:
            return {"current_name": ""} if zone == "battlefield" else {"face_up": False}
        if "<object>" in name or not name.strip() or re.search(r":\d+$", name):
            raise LeftOut("names an object in a way that is not understood", name)
        if zone == "battlefield":
            # XMage calls a token "Soldier Token", unless it is a copy or has a name of its own.
            plain = name.removesuffix(" Token")
            # A card that copies the token has that name too, so `token` is stated only against a namesake.
            return {"current_name": plain} | (
                {"token": True} if plain != name and self._cards.find(plain) else {}
            )
        card = self._cards.find(name)
        fronts = (card["name"], card["faces"][0]["name"]) if card and card["layout"] != "split" else (name,)
        if fold(name) not in map(fold, fronts):
            return {"current_name": name}  # off the battlefield no card has its back face's name
        return {"name": name}


def _permanent_fields(getters: str, given: list[Any], value: int) -> Body | None:
    wanted = bool(value)
    match getters, given:
        case "getPower.getValue" | "getToughness.getValue", []:
            return {"power" if "Power" in getters else "toughness": value}
        case "getDamage", []:
            return {"damage": value}
        case "isTapped" | "isAttacking", []:
            return {getters[2:].lower(): wanted}
        case "getColor.isColorless", []:
            return _is(["colorless"], wanted)
        case "getClassLevel", []:
            return {"designations": {"level": value}}
        case "isTransformed", []:
            return {"designations": {"transformed": wanted}}
        case "isFaceDown", []:
            return {"face_up": not wanted}
        case "getCounters.getCount", [CounterKind(kind) | str(kind)]:
            return {"has_counters": {kind: value}}
        case "hasSubtype" | "getSubtype.contains" | "getCardType.contains" | "getSuperType.contains", [
            Quality(kind)
        ]:
            return _is([kind], wanted)
        case (
            "getAbilities.contains"
            | "getAbilities.containsRule"
            | "getAbilities.containsClass"
            | "hasAbility",
            [it],
        ):
            return _has([it], wanted)
        case _, [] if getters.removeprefix("is") in (*CARD_TYPES, "Legendary"):
            return _is([getters.removeprefix("is")], wanted)
        case _, [] if (color := getters.removeprefix("getColor.is").lower()) in COLORS:
            return _is([color], wanted)
    return None


def _of_player(who: str, field: str, value: Any) -> Body:
    return {"players": {who: {field: value}}}


def _is(qualities: list[str], wanted: bool) -> Body:
    return {"is" if wanted else "is_not": qualities}


def _has(abilities: list[Any], wanted: bool) -> Body:
    return {"has" if wanted else "lacks": list(map(keyword, abilities))}


def _unknown(call: str) -> LeftOut:
    if call.startswith(("assert", "check")):
        return LeftOut("an assertion that the case format cannot state", call)
    return LeftOut("calls XMage's own code", call)
