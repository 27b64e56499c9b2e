"""Holding the board as placed against the position. A difference is the adapter's error."""

from collections.abc import Iterator
from typing import Any

from mtg_conformance.cases.board import Board
from mtg_conformance.cases.designations import comparable
from mtg_conformance.cases.model import written
from mtg_conformance.cases.spellings import counter_counts, mana_letters
from mtg_conformance.playing.transcript import adapter_error
from mtg_conformance.protocol import PlacedObject, Position

# What is held, what the position has, and what the adapter reports.
Difference = tuple[str, Any, Any]

_OF_ANY_OBJECT = ("zone", "owner", "token")
_OF_PERMANENTS = (*_OF_ANY_OBJECT, "controller", "tapped", "damage", "attached_to", "protector")
_NAMING_FIELDS = ("owner", "controller", "attached_to", "protector")


def copy_to_send(position: Position) -> Position:
    """An adapter that keeps its state in it spoils nothing but its own copy."""
    sent = position.copy()
    sent["players"] = [player.copy() for player in position["players"]]
    for player in sent["players"]:
        if "counters" in player:
            player["counters"] = dict(player["counters"])
    sent["objects"] = [each.copy() for each in position["objects"]]
    for each in sent["objects"]:
        each["counters"] = dict(each["counters"])
    return sent


def hold_against(position: Position, board: Board) -> None:
    for what, wanted, actual in _differences(position, board):
        difference = f"{what} is {written(actual)}, not {written(wanted)}"
        raise adapter_error(f"the board was not placed as the position has it: {difference}")


def _differences(position: Position, board: Board) -> Iterator[Difference]:
    observation = board.observation
    if observation.get("step", position["step"]) != position["step"]:
        yield "the step", position["step"], observation["step"]
    if observation.get("active", position["active"]) != position["active"]:
        yield "the active player", board.spelled(position["active"]), board.spelled(observation["active"])
    if stack := observation.get("stack"):
        yield "the stack", [], [board.spelled(entry["id"]) for entry in stack]
    yield from _of_players(position, board)
    for placed in position["objects"]:
        yield from _of_object(placed, board)
    has_emblems = any(  # some engines list them, and the Ring and dungeons too
        "emblems" in player or player.get("designations", {}).keys() & {"ring", "dungeon"}
        for player in position["players"]
    )
    for extra in board.objects.keys() - board.placed.keys():
        if has_emblems and board.zone(extra) == "command":
            continue
        yield f"the zone of {board.spelled(extra)}, which it does not have,", "gone", board.zone(extra)


def _of_players(position: Position, board: Board) -> Iterator[Difference]:
    seated = [player["id"] for player in board.observation["players"]]
    if sorted(seated) != sorted(board.players.values()):
        yield "the list of players", list(board.players.values()), seated
    for player in position["players"]:
        state: dict[str, Any] = dict(board.player_state(player["id"]))
        if "mana" in state:
            state["mana"] = mana_letters(state["mana"])
        yield from _of_designations(player["name"], player, state)
        if len(emblems := state.get("emblems", [])) != len(player.get("emblems", ())):
            yield (
                f"the list of {player['name']}'s emblems",
                [each["name"] for each in player.get("emblems", ())],
                emblems,
            )
        if "counters" in state:
            counters = counter_counts(state["counters"], but="poison")
            if counters != player.get("counters", {}):
                yield f"{player['name']}'s counters", player.get("counters", {}), counters
        for field in ("life", "poison", "mana", "speed"):
            if field in state and state[field] != (wanted := player.get(field, 0)):
                yield f"{player['name']}'s {field}", wanted, state[field]


def _of_object(placed: PlacedObject, board: Board) -> Iterator[Difference]:
    wanted: Any = placed
    observed: Any = board.objects.get(placed["id"]) or {"zone": "gone"}
    on_battlefield = placed["zone"] == "battlefield"
    if "designations" in placed:
        yield from _of_designations(f"{placed['card']['name']} ({placed['id']})", placed, observed)
    for field in _OF_PERMANENTS if on_battlefield else _OF_ANY_OBJECT:
        if field not in observed or observed[field] == wanted.get(field):
            continue
        if field == "controller" and _control_may_change(placed, board):
            continue
        values = [wanted.get(field), observed[field]]
        first, second = map(board.spelled, values) if field in _NAMING_FIELDS else values
        yield f"{field} of {placed['card']['name']} ({placed['id']})", first, second
    if "counters" in observed and (on_battlefield or placed["counters"]):
        counters = counter_counts(observed["counters"])
        if not placed["card"]["faces"] and not placed["counters"]:
            # Only the engine knows the printed number of a card that the runner knows by name.
            counters = {kind: count for kind, count in counters.items() if kind not in ("loyalty", "defense")}
        if counters != placed["counters"]:
            yield f"counters of {placed['card']['name']} ({placed['id']})", placed["counters"], counters


def _of_designations(holder: str, placed: Any, observed: Any) -> Iterator[Difference]:
    """Only those that are placed, since a continuous effect may give others."""
    wanted, actual = placed.get("designations", {}), observed.get("designations", {})
    if comparable(actual, wanted) != comparable(wanted, wanted):
        yield f"the designations of {holder}", wanted, actual


def _control_may_change(placed: PlacedObject, board: Board) -> bool:
    """The position gives control before continuous effects, and an observation after them."""
    return any(
        each["attached_to"] == placed["id"]
        or (each["zone"] == "battlefield" and each["card"].get("invented"))
        for each in board.placed.values()
    )
