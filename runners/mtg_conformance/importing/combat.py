"""A test's attacks and blocks, as pairs of objects and as steps."""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations, islice
from typing import Any

from mtg_conformance.cases.references import combatants, in_view, resolve
from mtg_conformance.importing.left_out import LeftOut
from mtg_conformance.importing.scenario import Body, Command
from mtg_conformance.importing.stage import UNFOUND, Stage, indexed
from mtg_conformance.protocol import Id

Pairs = list[list[Id]]
_MOST_COMPLETIONS = 200


def due(stage: Stage, kind: str, turn: int, player: str | None = None) -> list[Command]:
    commands = (each for each in stage.declarations if each.kind == kind and each.moment.turn == turn)
    return [each for each in commands if player in (None, each.player)]


def attackers(stage: Stage, commands: list[Command], able: Collection[Id]) -> Pairs:
    """Takes the commands that can be followed now. The others wait for another combat."""
    board, naming = stage.board, stage.naming
    pairs: Pairs = []
    for command in commands:
        if command.text == "[attack_skip]":
            stage.declarations.remove(command)
            break
        name, index = indexed(command.text)
        own = (each for each in able if board.holder(each) == board.players[command.player])
        free = [each for each in naming.meant(name, own) if each not in (pair[0] for pair in pairs)]
        defender = command.targets[0] if command.targets else stage.default_defender(command.player)
        defenders = naming.meant(defender, [*board.players.values(), *board.in_zones("battlefield")])
        if free and defenders:
            pairs.append([free[min(index, len(free) - 1)], defenders[0]])
            stage.declarations.remove(command)
    return pairs


def blockers(stage: Stage, commands: list[Command], attacking: Collection[Id]) -> Pairs:
    board, naming = stage.board, stage.naming
    pairs: Pairs = []
    for command in commands:
        if command.text == "[block_skip]":
            stage.declarations.remove(command)
            break
        own = [
            it for it in board.in_zones("battlefield") if board.holder(it) == board.players[command.player]
        ]
        named = (indexed(command.text), own), (indexed(command.targets[0]), attacking)
        pair = [
            each for (name, index), among in named for each in naming.meant(name, among)[index : index + 1]
        ]
        if len(pair) == 2:
            pairs.append(pair)
            stage.declarations.remove(command)
    return pairs


def attempts(pairs: Pairs, able: Collection[Id], others: Collection[Id]) -> Iterator[Pairs]:
    """XMage passes over what is illegal in a declaration, which is how many tests show a restriction."""
    parts = (list(some) for size in range(len(pairs), -1, -1) for some in combinations(pairs, size))
    for part in islice(parts, _MOST_COMPLETIONS):
        yield part
        yield from _completions(part, able, others)
    yield pairs


def _completions(pairs: Pairs, able: Collection[Id], others: Collection[Id]) -> Iterator[Pairs]:
    """XMage itself declares the creatures that must attack or block. These add ever more to the test's."""
    spare = [[each, other] for each in able if each not in (pair[0] for pair in pairs) for other in others]
    added = (some for size in range(1, len(spare) + 1) for some in combinations(spare, size))
    for some in islice(added, _MOST_COMPLETIONS):
        if len({creature for creature, _ in some}) == len(some):
            yield [*pairs, *some]


def attack_step(stage: Stage, pairs: Pairs, able: Collection[Id]) -> Body:
    board, naming = stage.board, stage.naming
    plain = len(board.players) == 2 and all(defender in board.players.values() for _, defender in pairs)
    creatures = naming.found_by(
        [creature for creature, _ in pairs],
        lambda given: combatants(board, given, attacking=True, options=able),
        as_keys=not plain,
    )
    if plain:
        return {"attack": creatures}
    defenders = [naming.references([defender])[0] for _, defender in pairs]
    return {"attack": [{str(each): other} for each, other in zip(creatures, defenders, strict=True)]}


def with_illegal_attacks(stage: Stage, turn: int, step: Body | None) -> Body | None:
    """The `attack` step, refusing the same with each attacker that the test expects to be illegal."""
    able = list(stage.board.in_zones("battlefield"))
    for command in [each for each in due(stage, "attack", turn) if not each.holds]:
        if not (pairs := attackers(stage, [command], able)):
            raise LeftOut(UNFOUND, command.text)
        step = step or {"attack": []}
        step.setdefault("refuse", []).append([*step["attack"], *attack_step(stage, pairs, able)["attack"]])
    return step


def block_entries(stage: Stage, pairs: Pairs, able: Collection[Id], attacking: Collection[Id]) -> list[Body]:
    board, naming = stage.board, stage.naming
    creatures = list(dict.fromkeys(blocker for blocker, _ in pairs))
    keys = naming.found_by(
        creatures, lambda given: combatants(board, given, attacking=False, options=able), as_keys=True
    )
    entries: list[Body] = []
    for creature, key in zip(creatures, keys, strict=True):
        blocked: Any = naming.found_by(
            [attacker for blocker, attacker in pairs if blocker == creature],
            lambda given: resolve(board, given, [attacking, *in_view(board)]),
        )
        entries.append({str(key): blocked[0] if len(blocked) == 1 else blocked})
    return entries


def block_step(parts: Sequence[Sequence[list[Body]]]) -> Body:
    """From each defender's entries, and those of the declaration that was refused before."""
    step: Body = {"block": _block([entry for made, _ in parts for entry in made])}
    refusals = [_block(refused) for _, refused in parts if refused]
    return step | ({"refuse": refusals} if refusals else {})


def _block(entries: list[Body]) -> Any:
    together = {key: value for entry in entries for key, value in entry.items()}
    return together if len(together) == len(entries) else entries
