"""From references to the very objects that a step means."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any

from mtg_conformance.cases.board import Board
from mtg_conformance.cases.model import Reference, Step, written
from mtg_conformance.protocol import Id

SELECTOR_KEYS = frozenset({"name", "controller", "owner", "zone", "nth"})
IS_AMBIGUOUS = "is ambiguous:"
# Where the card of a special action is. The others are taken with a permanent.
_WITH_A_CARD = dict.fromkeys(("foretell", "suspend", "plot", "discard"), "hand") | {"companion": "sideboard"}
Preference = Callable[[Id], object]


class Unresolved(Exception):
    """A reference fits nothing, or else the several `candidates`, which can be told apart."""

    def __init__(self, message: str, candidates: Sequence[Id] = ()) -> None:
        super().__init__(message)
        self.candidates = candidates


def resolve(
    board: Board,
    references: Sequence[Reference],
    places: Iterable[Collection[Id]] = (),
    preferences: Sequence[Preference] = (),
    options: Collection[Id] = (),
) -> list[Id]:
    """One id for each reference, and distinct ones for a repeated name if there are that many.

    A name is looked for among a question's options, and then in the first of the places that has it. Each
    preference narrows the matches further, unless that leaves too few.
    """
    places = list(places)
    spellings = [written(reference) for reference in references]
    wanted = dict(zip(spellings, references, strict=True))
    found = {key: tuple(_candidates(board, each, places, options)) for key, each in wanted.items()}
    # References that fit the same things count as one, however they are spelled.
    groups = [found[key] for key in spellings]
    chosen: dict[tuple[Id, ...], list[Id]] = {}
    taken: set[Id] = set()
    for group, count in sorted(Counter(groups).items(), key=lambda each: len(set(each[0]))):
        candidates = list(group)
        for preferred in (lambda each: each not in taken, *preferences) if len(group) > count else ():
            narrowed = [each for each in candidates if preferred(each)]
            candidates = narrowed if len(narrowed) >= count else candidates
        if len(candidates) > count:
            if not are_alike(board, candidates):
                raise Unresolved(_ambiguity(board, spellings[groups.index(group)], candidates), candidates)
            labelled = {each for named in board.labels.values() for each in named}
            candidates.sort(key=labelled.__contains__)
        chosen[group] = [candidates[index % len(candidates)] for index in reversed(range(count))]
        taken.update(chosen[group])
    return [chosen[group].pop() for group in groups]


def _candidates(
    board: Board, reference: Reference, places: list[Collection[Id]], options: Collection[Id]
) -> list[Id]:
    matches = board.matches(reference)
    if options:
        # An option may be repeated: a source is listed once for each of its triggers.
        offered = Counter(options)
        for some in (matches, board.matches(reference, unnamed=True)):
            if found := [
                each for each in some for _ in range(offered[each] or offered[as_target(board, each)])
            ]:
                return found
    present = {entry["id"] for entry in board.observation.get("stack", ())}.union(board.players.values())
    existing = [each for each in matches if each in board.objects or each in present]
    if not existing:
        raise Unresolved(f"{written(reference)} {'is gone' if matches else 'fits nothing in the game'}")
    for place in places if len(existing) > 1 else ():
        if found := [each for each in existing if each in place]:
            return found
    return existing


def are_alike(board: Board, things: Iterable[Id]) -> bool:
    """Whether nothing observable tells these apart."""
    first, *others = dict.fromkeys(things)
    if not others:
        return True
    ties = _ties(board)
    looks = _looks(board, first, ties)
    return all(_looks(board, other, ties) == looks for other in others)


def _ties(board: Board) -> dict[Id | None, list[str]]:
    """What is attached to each thing, and which stack entries target it."""
    ties: dict[Id | None, list[str]] = {}
    for each in board.observation["objects"]:
        if host := each.get("attached_to"):
            ties.setdefault(host, []).append(f"{board.names.get(each['id'])} of {each.get('controller')}")
    for entry in board.observation.get("stack", ()):
        for target in entry.get("targets", ()):
            ties.setdefault(target, []).append(entry["id"])
    return ties


def _looks(board: Board, thing: Id, ties: dict[Id | None, list[str]]) -> dict[str, Any]:
    if thing in board.players.values() or not board.knows(thing):
        return {"identity": thing}
    looks: dict[str, Any] = {
        "card": board.names.get(thing),
        "attachments or targeting": sorted(ties.get(thing, ())),
    }
    if placed := board.placed.get(thing):
        looks |= {"owner": placed["owner"], "commander": placed.get("commander", False)}
        looks |= {key: value for key in ("stickers", "chosen_name") if (value := placed.get(key))}
        looks["summoning_sick"] = placed["summoning_sick"] and not board.observation.get("turn")
    else:
        looks |= {"commander": False, "summoning_sick": False}
    for field, value in board.objects.get(thing, {}).items():
        looks[field] = sorted(value) if isinstance(value, list) else value
    entry_id = as_target(board, thing)
    if entry := next((each for each in board.observation.get("stack", ()) if each["id"] == entry_id), None):
        looks |= entry
        looks["source"] = board.names.get(entry.get("source") or "")
    looks.pop("id", None)
    return looks


def _ambiguity(board: Board, reference: str, candidates: list[Id]) -> str:
    ties = _ties(board)
    first, *others = (_looks(board, each, ties) for each in candidates)
    fields = [field for field in first if any(other.get(field) != first[field] for other in others)]
    return (
        f"{reference} {IS_AMBIGUOUS} it fits {len(set(candidates))} objects that differ in "
        f"{', '.join(fields) or 'kind'}; label the one that is meant with `as`, or use a selector"
    )


def as_target(board: Board, thing: Id) -> Id:
    """On the stack, a card's reference means the spell."""
    entry = board.spell(thing)
    return thing if entry is None else entry["id"]


# Where each kind of step looks first


def in_view(board: Board) -> list[Collection[Id]]:
    """For targets, labels and attachments: what is in play, then what else is face up."""
    return [set(board.in_zones("battlefield", "stack")), set(board.in_zones("graveyard", "exile", "command"))]


def untapped(board: Board) -> Preference:
    return lambda each: each in board.objects and not board.objects[each].get("tapped")


def held_by(board: Board, player: Id | None) -> Preference:
    return lambda each: board.holder(each) == player


def object_acted_on(board: Board, step: Step) -> Id:
    """The card to cast or play, or the source of the ability to activate."""
    zones = [("hand",), ("command", "graveyard", "exile"), ("library", "sideboard")]
    preferences = []
    if step.verb == "special" and step.value in _WITH_A_CARD:
        zones.insert(0, (_WITH_A_CARD[step.value],))
    elif step.verb not in ("cast", "play"):
        zones.insert(0, ("battlefield",))
        if not step.body.get("illegal"):
            preferences.append(untapped(board))
    places = [set(board.in_zones(*each)) for each in zones]
    if "by" in step.body:
        theirs = held_by(board, board.player(step.body["by"]))
        places = [set(filter(theirs, place)) for place in places] + places
    if preferences and "by" not in step.body:
        # Being untapped chooses among one player's permanents, never between players.
        first = _candidates(board, step.subject, list(places), ())
        preferences = preferences if len({board.holder(each) for each in first}) == 1 else []
    return resolve(board, [step.subject], places, preferences)[0]


def flattened(targets: Sequence[Any]) -> list[Reference]:
    """Targets that may be grouped by slot, as one list."""
    return [each for slot in targets for each in (slot if isinstance(slot, list) else [slot])]


def attack_entries(declaration: Any) -> list[tuple[Reference, Reference | None]]:
    """Each attacker of an `attack`, with its defender if one is named."""
    pairs: list[tuple[Reference, Reference | None]] = []
    for entry in declaration if isinstance(declaration, list) else [declaration]:
        if isinstance(entry, dict) and not (entry and entry.keys() <= SELECTOR_KEYS):
            pairs += entry.items()
        else:
            pairs.append((entry, None))
    return pairs


def combatants(
    board: Board, references: Sequence[Reference], *, attacking: bool, options: Collection[Id] = ()
) -> list[Id]:
    """The creatures to declare as attackers or as blockers."""
    battlefield = set(board.in_zones("battlefield"))
    active = held_by(board, board.observation.get("active"))
    side = {each for each in battlefield if bool(active(each)) == attacking}
    return resolve(board, references, [side, battlefield], [options.__contains__, untapped(board)])
