"""An observation as single facts, so that two engines' games can be compared fact by fact."""

from collections import Counter
from typing import Any, NamedTuple

from mtg_conformance.cases.board import Board, name_key
from mtg_conformance.protocol import Id, ObservedObject

GAME = "the game"
CHARACTERISTICS = ("controller", "types", "subtypes", "supertypes", "colors", "keywords", "pt")
_OF_PERMANENTS = (
    *("phased_out", "face_up", "controller", "types", "subtypes", "supertypes", "colors", "attached_to"),
    *("counters", "damage", "tapped", "attacking", "blocking", "protector"),
)
_OF_PLAYERS = ("lost", "life", "poison", "counters", "speed")


class Key(NamedTuple):
    subject: str  # the id of a player or of a card of the position, a token's name, or GAME
    field: str


Facts = dict[Key, Any]


def subject_of(board: Board, id: Id | None) -> str:
    """Each engine has its own ids for what is made in play, so that goes by its name."""
    return id or "" if id is None or id in board.placed or id in board.players.values() else _token(board, id)


def _token(board: Board, id: Id) -> str:
    return name_key(board.names.get(id, "token"))


def facts_of(board: Board, keywords: frozenset[str] | None) -> Facts:
    """All that the rules settle. Which lands paid, and so what is left in a pool, they do not."""
    seen: Any = board.observation
    if board.is_over:
        return {Key(GAME, "result"): seen.get("result", "over")} | _of_players(board, ("life",))
    facts = {
        Key(GAME, field): seen[field] for field in ("result", "active", "step", "priority") if field in seen
    }
    if "stack" in seen:
        facts[Key(GAME, "stack")] = [
            (each["kind"], subject_of(board, each.get("source"))) for each in seen["stack"]
        ]
        for place, each in enumerate(reversed(seen["stack"])):
            if "targets" in each:
                facts[Key(f"{GAME} {place}", "targets")] = len(each["targets"]) > 0
    facts |= _of_players(board, _OF_PLAYERS)
    facts |= {Key(id, "zone"): board.zone(id) for id in board.placed}
    tokens: Counter[str] = Counter()
    for id in board.in_zones("battlefield"):
        subject = subject_of(board, id)
        tokens[subject] += id not in board.placed
        if tokens[subject] <= 1:
            facts |= {
                Key(subject, field): it for field, it in _of_permanent(board, board.objects[id], keywords)
            }
    facts[Key(GAME, "tokens")] = dict(+tokens)
    return facts


def _of_players(board: Board, fields: tuple[str, ...]) -> Facts:
    players: Any = board.observation["players"]
    return {Key(each["id"], field): each[field] for each in players for field in fields if field in each}


def _of_permanent(
    board: Board, permanent: ObservedObject, keywords: frozenset[str] | None
) -> list[tuple[str, Any]]:
    seen: Any = permanent
    if seen.get("phased_out") or seen.get("face_up") is False:
        return [(field, seen[field]) for field in _OF_PERMANENTS[:2] if field in seen]
    stated = {field: seen[field] for field in _OF_PERMANENTS if field in seen}
    stated |= {field: sorted(map(str.lower, it)) for field, it in stated.items() if isinstance(it, list)}
    if "Land" in seen.get("types", ("Land",)):
        stated.pop("tapped", None)
    if "attached_to" in stated:
        stated["attached_to"] = subject_of(board, stated["attached_to"])
    if "counters" in stated:
        stated["counters"] = {kind: count for kind, count in stated["counters"].items() if count}
    if "keywords" in seen:
        stated["keywords"] = sorted(
            each for each in set(seen["keywords"]) if keywords is None or each in keywords
        )
    if seen.get("power") is not None:
        stated["pt"] = f"{seen['power']}/{seen.get('toughness')}"
    return list(stated.items())


def differing(expected: Facts, actual: Facts) -> list[Key]:
    """What only one side reports is no difference."""
    return [key for key, it in expected.items() if actual.get(key, it) != it]
