"""Placing a position: start a game with just its cards, edit the exported state, and load that."""

import json
from collections import defaultdict

import phase

from mtg_conformance.adapters.phase import designations
from mtg_conformance.adapters.phase.database import Database, Entry
from mtg_conformance.adapters.phase.game import COUNTERS, FIRST_TURN, MANA, STEPS, Data, Game
from mtg_conformance.cards import card_from_definition
from mtg_conformance.protocol import Id, PlacedObject, PlacedPlayer, Position, Unsupported

_MOST_SEATS = 6
_PLAYER_COUNTERS = ("experience", "rad", "ticket")  # beside energy and poison, which have fields
# The engine wants a card in every deck. This one is taken out again.
_SPARE = card_from_definition({"name": "Spare", "type": "Land"})


def place(position: Position, database: Database) -> Game:
    players = [player["id"] for player in position["players"]]
    if len(players) > _MOST_SEATS:
        raise Unsupported(f"phase.rs seats at most {_MOST_SEATS} players")
    entries = {each["id"]: database.entry(each["card"], each["token"]) for each in position["objects"]}
    spare = database.entry(_SPARE, token=True)
    faces = {name: face for entry in (spare, *entries.values()) for name, face in entry.faces.items()}
    if any(entry.needs_creature_types for entry in entries.values()):
        faces |= database.every_creature_type.faces
    engine = phase.Engine.from_json(json.dumps(faces))
    start, numbers = _deal(engine, position, entries, spare)
    state = start["state"]
    _set_turn(state, position, players.index(position["active"]))
    for seat, player in enumerate(position["players"]):
        _set_player(state, seat, player, numbers)
    for placed in position["objects"]:
        _set_object(state, placed, numbers, players)
    _set_timestamps(state, position, numbers)
    ids = {number: name for name, number in numbers.items()}
    game = Game(engine, start, players, ids)
    if _keep_control_settled(game, state):
        game = Game(engine, start, players, ids)
    for placed in position["objects"]:
        number, name = numbers[placed["id"]], placed["card"]["name"]
        game.halves[number] = entries[placed["id"]].halves
        game.texts[number] = [face.get("oracle_text") or "" for face in entries[placed["id"]].faces.values()]
        if lacking := game.live.object(number).get("unimplemented_mechanics"):
            raise Unsupported(f"phase.rs marks part of {name} as unimplemented: {', '.join(lacking)}", name)
        if game.says(number, "color identity"):  # The engine looks it up in a deck list.
            raise Unsupported(f"the adapter gives phase.rs no color identity, which {name} needs", name)
    spoken_of = any(designations.IN_THE_WHOLE_STATE.search(" ".join(each)) for each in game.texts.values())
    held = any("designations" in player for player in position["players"])
    game.reads_whole_state = spoken_of or held or "time" in position
    return game


def _deal(
    engine: phase.Engine, position: Position, entries: dict[Id, Entry], spare: Entry
) -> tuple[Data, dict[Id, int]]:
    """A new game's state, with only the position's objects in it, and the number of each."""
    decks = {player["id"]: [spare.name] for player in position["players"]}
    schemes: list[str] = []
    for placed in position["objects"]:
        (schemes if _is_scheme(placed) else decks[placed["owner"]]).append(entries[placed["id"]].name)
    owners = {each["owner"] for each in position["objects"] if _is_scheme(each)}
    if owners != ({position["players"][0]["id"]} if position.get("variant") == "archenemy" else set()):
        raise Unsupported("in phase.rs the archenemy is the first player, and alone has schemes")
    first, second, *others = decks.values()
    rules = position.get("variant", "").capitalize() or ("FreeForAll" if others else "Standard")
    with_schemes = {"main_deck": first, "scheme_deck": schemes}
    start = engine.new_game(with_schemes, second, extra_players=others, format=rules, first_player=0).state()
    dealt = defaultdict(list)
    for each in start["state"]["objects"].values():
        dealt[position["players"][each["owner"]]["id"], each["name"]].append(each["id"])
    numbers = {}
    for placed in position["objects"]:
        if not (left := dealt[placed["owner"], entries[placed["id"]].name]):
            raise Unsupported(
                f"phase.rs left {placed['card']['name']} out of the game", placed["card"]["name"]
            )
        numbers[placed["id"]] = left.pop(0)
    objects = start["state"]["objects"]
    start["state"]["objects"] = {str(number): objects[str(number)] for number in numbers.values()}
    return start, numbers


def _is_scheme(placed: PlacedObject) -> bool:
    return any("Scheme" in face["types"] for face in placed["card"]["faces"])


def _set_turn(state: Data, position: Position, active: int) -> None:
    for opening_draws in ("resolved_rules_journal", "zone_change_library_knowledge_stamps"):
        state.pop(opening_draws, None)
    state.update(
        zone_changes_this_turn=[],
        deck_pools=[],
        scheme_deck=[],
        phase=STEPS[position["step"]],
        day_night=position["time"].capitalize() if "time" in position else None,
        turn_number=FIRST_TURN,
        active_player=active,
        priority_player=active,
        # The engine checks state-based actions only after a move. `begin` answers this empty prompt.
        waiting_for={
            "type": "ChooseFromZoneChoice",
            "data": {"player": active, "cards": [], "count": 0, "source_id": 0},
        },
    )


def _set_player(state: Data, seat: int, player: PlacedPlayer, numbers: dict[Id, int]) -> None:
    pool = [
        {"color": MANA[letter], "pip_id": pip, "restrictions": [], "snow": False, "source_id": 0}
        for pip, letter in enumerate(player["mana"], state["next_pip_id"])
    ]
    state["next_pip_id"] += len(pool)
    state["players"][seat].update(
        life=player["life"],
        poison_counters=player["poison"],
        speed=player.get("speed") or None,
        mana_pool={"mana": pool},
        turns_taken=FIRST_TURN // 2,
        hand=[],
        library=[],
    )
    counters = dict(player.get("counters", {}))
    state["players"][seat]["energy"] = counters.pop("energy", 0)
    if unknown := counters.keys() - set(_PLAYER_COUNTERS):
        raise Unsupported(f"phase.rs has no {min(unknown)} counters for players", f"{min(unknown)} counter")
    state["players"][seat]["player_counters"] = {kind.capitalize(): count for kind, count in counters.items()}
    if "emblems" in player:
        raise Unsupported("the adapter cannot place an emblem in phase.rs", "emblems in the position")
    designations.place_player(state, seat, player.get("designations", {}))
    for commander, damage in player.get("commander_damage", {}).items():
        state["commander_damage"].append({"player": seat, "commander": numbers[commander], "damage": damage})


def _set_object(state: Data, placed: PlacedObject, numbers: dict[Id, int], players: list[Id]) -> None:
    number, zone = numbers[placed["id"]], placed["zone"]
    data = state["objects"][str(number)]
    holder = state["players"][data["owner"]] if zone in ("hand", "graveyard", "library") else state
    if _is_scheme(placed):
        data["face_down"] = not placed.get("face_up")
        state["scheme_deck" if data["face_down"] else "command_zone"].append(number)
    else:
        holder["command_zone" if zone == "command" else zone].append(number)
    data.update(
        zone=zone.capitalize(),
        counters={COUNTERS.get(kind, kind): count for kind, count in placed["counters"].items()},
        is_commander=placed.get("commander", False),
    )
    if placed["token"]:
        data.pop("printed_ref", None)  # Else loading would give the database's name back.
        data.update(is_token=True, name=placed["card"]["name"], base_name=placed["card"]["name"])
    if zone != "battlefield":
        return
    data.update(
        controller=players.index(placed["controller"]),
        base_controller=players.index(placed["controller"]),
        tapped=placed["tapped"],
        damage_marked=placed["damage"],
        summoning_sick=placed["summoning_sick"],
        entered_battlefield_turn=FIRST_TURN if placed["summoning_sick"] else 1,
    )
    designations.place_permanent(data, placed)
    for kind in ("loyalty", "defense"):
        if data.get(kind) is not None:
            data[kind] = data["counters"].setdefault(kind, 0)
    if "protector" in placed:
        data["chosen_attributes"] = [{"type": "Player", "value": players.index(placed["protector"])}]
    if (host := placed["attached_to"]) in players:
        data["attached_to"] = {"type": "Player", "data": players.index(host)}
    elif host is not None:
        data["attached_to"] = {"type": "Object", "data": numbers[host]}
        state["objects"][str(numbers[host])]["attachments"].append(number)


def _set_timestamps(state: Data, position: Position, numbers: dict[Id, int]) -> None:
    """Those without a timestamp are oldest, one after another. Equal timestamps stay equal."""
    ages = {
        each["id"]: (each["timestamp"], 0 if each["timestamp"] else place)
        for place, each in enumerate(position["objects"])
        if each["zone"] == "battlefield"
    }
    ranks = {age: rank for rank, age in enumerate(sorted(set(ages.values())), 1)}
    for name, age in ages.items():
        state["objects"][str(numbers[name])]["timestamp"] = ranks[age]
    state["next_timestamp"] = len(ranks) + 1


def _keep_control_settled(game: Game, state: Data) -> bool:
    """Note who controls what by a static effect, or the engine takes it for a change of control just now."""
    changed = False
    for permanent in game.live.battlefield():
        data = state["objects"][str(permanent["id"])]
        changed |= data["controller"] != permanent["controller"]
        data["controller"] = permanent["controller"]
    return changed
