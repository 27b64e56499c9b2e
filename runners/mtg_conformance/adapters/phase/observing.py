"""The engine's state as an observation."""

import re
from typing import Literal

from mtg_conformance.adapters.phase import designations
from mtg_conformance.adapters.phase.game import (
    COUNTERS,
    FIRST_TURN,
    MANA,
    STEPS,
    Data,
    Game,
    recorded_targets,
)
from mtg_conformance.protocol import Observation, ObservedObject, ObservedPlayer, StackEntry

_STEP_NAMES = {theirs: ours for ours, theirs in STEPS.items()}
_MANA_LETTERS = {color: letter for letter, color in MANA.items()}
_COUNTER_NAMES = {theirs: ours for ours, theirs in COUNTERS.items()}
_COMBAT_STEPS = ("DeclareAttackers", "DeclareBlockers", "CombatDamage", "EndCombat")
_TIMES: dict[object, Literal["day", "night", "neither"]] = {"Day": "day", "Night": "night"}
_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])")


def observe(game: Game) -> Observation:
    prompt, data = game.prompt()
    # Combat can be read only from the whole state, which is slow to export.
    in_combat = game.live.phase in _COMBAT_STEPS
    state = game.live.state()["state"] if in_combat or game.reads_whole_state else {}
    combat = (state["combat"] if in_combat else None) or {}
    players = [_player(game, seat, state) for seat in range(len(game.players))]
    observation = Observation(
        turn=game.live.turn - FIRST_TURN,
        active=game.players[game.active],
        priority=game.players[data["player"]] if prompt == "Priority" else None,
        time=_TIMES.get(state.get("day_night"), "neither"),
        result="ongoing",
        players=players,
        objects=_objects(game, combat, players),
        stack=[_entry(game, entry) for entry in reversed(game.live.stack())],
    )
    if game.live.phase == "CombatDamage" and combat.get("first_strike_done"):
        observation["step"] = "combat_damage" if combat["regular_damage_done"] else "first_strike_damage"
    elif game.live.phase in _STEP_NAMES:
        observation["step"] = _STEP_NAMES[game.live.phase]
    if prompt == "GameOver":
        observation["result"] = "draw" if data["winner"] is None else {"winner": game.players[data["winner"]]}
    return observation


def _player(game: Game, seat: int, state: Data) -> ObservedPlayer:
    data = game.live.player(seat)
    counters = {"energy": data["energy"], **data.get("player_counters", {})}
    return ObservedPlayer(
        id=game.players[seat],
        life=data["life"],
        poison=data["poison_counters"],
        counters={kind.lower(): count for kind, count in counters.items() if count},
        mana="".join(_MANA_LETTERS[unit["color"]] for unit in data["mana_pool"]["mana"]),
        lost=data["is_eliminated"],
        speed=data.get("speed") or 0,
        designations=designations.of_player(state, seat),
        emblems=designations.emblems(state, seat),
    )


def _objects(game: Game, combat: Data, players: list[ObservedPlayer]) -> list[ObservedObject]:
    found = {permanent["id"]: permanent for permanent in game.live.battlefield()}
    libraries = [number for seat in range(len(players)) for number in game.live.player(seat)["library"]]
    others = (number for number in dict.fromkeys((*libraries, *game.ids)) if number not in found)
    found |= {number: data for number in others if (data := game.find(number))}
    objects = []
    for number, data in found.items():
        game.names[number] = data["name"]
        # The engine has no place outside the game: it keeps in exile what left with its owner.
        if data["zone"] == "Exile" and players[data["owner"]]["lost"]:
            continue
        if data["zone"] != "Stack" or number not in game.originals:
            objects.append(_object(game, data, combat))
    return objects


def _object(game: Game, data: Data, combat: Data) -> ObservedObject:
    host = data["attached_to"]
    observed = ObservedObject(
        id=game.object_id(data["id"]),
        zone=data["zone"].lower(),
        name=data["name"],
        owner=game.players[data["owner"]],
        controller=game.players[data["controller"]],
        token=data.get("is_token", False),
        counters={_COUNTER_NAMES.get(kind, kind.lower()): n for kind, n in data["counters"].items() if n},
        attached_to=host and game.target_id({host["type"]: host["data"]}),
        attacking=any(each["object_id"] == data["id"] for each in combat.get("attackers", ())),
        blocking=str(data["id"]) in combat.get("blocker_to_attacker", ()),
        supertypes=data["card_types"]["supertypes"],
        types=data["card_types"]["core_types"],
        subtypes=data["card_types"]["subtypes"],
        colors=[color.lower() for color in data["color"]],
        keywords=[word for keyword in data["keywords"] for word in _keyword_words(keyword)],
    )
    if data["zone"] == "Command":
        observed["face_up"] = not data["face_down"]
    if data["zone"] == "Battlefield":  # Elsewhere the engine does not keep these up.
        creature = "Creature" in observed["types"]
        chosen = [each["value"] for each in data.get("chosen_attributes", ()) if each["type"] == "Player"]
        observed["power"] = data["power"] if creature else None
        observed["toughness"] = data["toughness"] if creature else None
        observed["designations"] = designations.of_permanent(game, data)
        observed["damage"] = data["damage_marked"]
        observed["tapped"] = data["tapped"]
        observed["face_up"] = not data["face_down"]
        observed["phased_out"] = "PhasedOut" in str(data.get("phase_status"))
        observed["protector"] = game.players[chosen[0]] if chosen and "Battle" in observed["types"] else None
    return observed


def _keyword_words(keyword: str | Data) -> list[str]:
    match keyword:
        case {"Landwalk": str(land)}:
            return [f"{land.lower()}walk"]
        case {"Protection": {"Color": str(color)}}:
            return ["protection", f"protection from {color.lower()}"]
    return [
        _WORD_START.sub(" ", name).lower() for name in ([keyword] if isinstance(keyword, str) else keyword)
    ]


def _entry(game: Game, data: Data) -> StackEntry:
    source = data["source_id"]
    entry = StackEntry(
        id=game.entry_id(data["id"]),
        kind="spell" if data["kind"]["type"] == "Spell" else "ability",
        controller=game.players[data["controller"]],
        targets=[game.target_id(target) for target in recorded_targets(data)],
    )
    while entry["kind"] != "ability" and source in game.originals:
        entry["kind"], source = "copy", game.originals[source]
    entry["source"] = game.object_id(source)
    if name := game.names.get(source):
        entry["name"] = name
    return entry
