"""What each call to XMage's test harness means."""

import re
from dataclasses import replace
from typing import Any, Literal

from tree_sitter import Node

from mtg_conformance.cards import CardSource
from mtg_conformance.importing.arguments import CounterKind, Player, Step, Zone, typed
from mtg_conformance.importing.assertions import Assertions
from mtg_conformance.importing.java.classes import Classes, JavaClass, annotations, parts
from mtg_conformance.importing.java.interpreter import Interpreter
from mtg_conformance.importing.java.values import Call, Term
from mtg_conformance.importing.left_out import LeftOut
from mtg_conformance.importing.scenario import (
    Added,
    Command,
    Condition,
    Moment,
    Scenario,
    Seat,
    Stop,
    label_for,
)

DEFAULT_DECK = "RB Aggro.dck"
_COMMANDER_DECK = "CommanderDuel.dck"
_MOST_CARDS = 500  # in one call

# The harness's base classes: the game, who can be attacked, the range, the life total, the seats, the deck.
_DUEL = ("TwoPlayerDuel", "LEFT", "ONE", 20, "AB", DEFAULT_DECK)
_COMMANDER_FOR_FOUR = ("CommanderFreeForAll", "MULTIPLE", "ALL", 20, "ABCD", DEFAULT_DECK)
_TABLES = {
    "CardTestPlayerBase": _DUEL,
    "CardTestPlayerBaseWithAIHelps": _DUEL,
    "CardTestPlayerBaseWithMonteCarloAIHelps": _DUEL,
    "CardTestPlayerAPIImpl": _DUEL,
    "CardTestMultiPlayerBase": ("FreeForAll", "LEFT", "ONE", 20, "ABCD", DEFAULT_DECK),
    "CardTestMultiPlayerBaseWithRangeAll": ("FreeForAll", "LEFT", "ALL", 20, "ABCD", DEFAULT_DECK),
    "CardTestCommanderDuelBase": ("CommanderDuel", "LEFT", "ONE", 40, "AB", _COMMANDER_DECK),
    "CardTestCommander3PlayersFFA": ("CommanderFreeForAll", "MULTIPLE", "ONE", 40, "ABC", _COMMANDER_DECK),
    "CardTestCommander4Players": _COMMANDER_FOR_FOUR,
    "CardTestCommander4PlayersWithAIHelps": _COMMANDER_FOR_FOUR,
}
_OTHER_BASES = {
    "CardTestPlayerBaseAI": "XMage's computer player plays",
    "CardTestOathbreaker3PlayersFFA": "a variant that the case format lacks",
}
_SET_UP = ("addCard", "setLife", "addCounters", "removeAllCardsFromLibrary")
_RANGES = {"ONE": 1, "TWO": 2, "ALL": None}
_CANNOT = {
    "addCustom": "makes a card out of Java code",
    "aiPlay": "XMage's computer player plays",
    "runCode": "runs Java code during the game",
    "rollback": "rolls the game back",
    "addPlane": "a variant that the case format lacks",
    "addEmblem": "makes a card out of Java code",
}


def scenario_of(classes: Classes, tested: JavaClass, test: Node, cards: CardSource) -> Scenario:
    """Raises LeftOut."""
    if "Ignore" in annotations(test) or "Ignore" in annotations(tested.node):
        raise LeftOut("XMage ignores it")
    if b"expected" in (annotations(test)["Test"].text or b""):
        raise LeftOut("expects an error from XMage's harness")
    java = Interpreter(classes, tested, {*_TABLES, *_OTHER_BASES, "TestPlayer"})
    base = java.lineage[-1].superclass
    if base not in _TABLES:
        raise LeftOut(_OTHER_BASES.get(base, "not a scripted game"))
    for owner in reversed(java.lineage):
        for constructor in owner.members("constructor_declaration"):
            if parts(constructor.child_by_field_name("parameters")):
                raise LeftOut("Java that is not understood", "a test class with parameters")
            java.run(owner, constructor, [])
    for owner in java.lineage:
        if own_game := owner.methods.get("createNewGameAndPlayers"):
            java.calls.append(Call("game=", (java.run(owner, own_game[0], []),)))
            break
    scenario = _table(base, java.calls)
    java.calls.clear()
    java.getters["currentGame.getStartingLife()"] = scenario.seats["PlayerA"].life
    for owner in reversed(java.lineage):
        for method in owner.annotated("Before"):
            java.run(owner, method, [])
    java.run(tested, test, [])
    for owner in java.lineage:
        for method in owner.annotated("After"):
            java.run(owner, method, [])
    _Harness(scenario, cards).take(java.calls)
    return scenario


def _table(base: str, calls: list[Call]) -> Scenario:
    """The base class's table, as the test class's constructor and its own game change it."""
    game, attack, reach, life, letters, deck = _TABLES[base]
    decks = dict.fromkeys("ABCD", deck)
    seated: dict[str, str] = {}
    for call in calls:
        match call:
            case Call(name, (str(file),)) if name.startswith(("setDecknamePlayer", "deckName")):
                decks[name.rstrip("=")[-1]] = file
            case Call("createPlayer", (_, str(name), *file)) if name[:-1] == "Player":
                given = file[0] if file else DEFAULT_DECK
                seated[name[-1]] = decks.get(given.path[-1], deck) if isinstance(given, Term) else given
            case Call("game=", (Term(kind, (Term(option), Term(seats), *_, int(life), int())),)):
                game, attack, reach = kind[4:-2], option.rpartition(".")[2], seats.rpartition(".")[2]
            case Call("createNewGameAndPlayers" | "playerA=" | "playerB=" | "playerC=" | "playerD="):
                pass
            case Call("game=", (Term("createNewGameAndPlayers()"),)):
                pass
            case _:
                raise LeftOut("sets up a game of its own", call.name)
    if game not in ("TwoPlayerDuel", "FreeForAll", "CommanderDuel", "CommanderFreeForAll"):
        raise LeftOut("a variant that the case format lacks", game)
    seated = seated or {letter: decks[letter] for letter in letters}
    if (len(seated) == 2) != game.endswith("Duel") or next(iter(seated)) != "A" or reach not in _RANGES:
        raise LeftOut("sets up a game of its own", game)
    limit = _RANGES[reach]
    return Scenario(
        seats={f"Player{letter}": Seat(file, life) for letter, file in seated.items()},
        commander=game.startswith("Commander"),
        range_of_influence=limit if limit and len(seated) > 2 * limit + 1 else None,
        attacks_left=attack == "LEFT",
    )


class _Harness:
    def __init__(self, scenario: Scenario, cards: CardSource) -> None:
        self._scenario = scenario
        self._stop = Moment.of(2, "untap")
        self._assertions = Assertions(cards, list(scenario.seats), scenario.commander)

    def take(self, calls: list[Call]) -> None:
        for call in calls:
            for start, reason in _CANNOT.items():
                if call.name.startswith(start):
                    raise LeftOut(reason, call.name)
        if not any(call.name == "execute" for call in calls):
            raise LeftOut("not a scripted game")
        stops, is_stopped, refused = self._scenario.stops, False, None
        commands, played = self._scenario.commands, 0
        for call in calls:
            name, arguments = _as_harness_call(call)
            self._scenario.words.update(each for each in arguments if isinstance(each, str))
            if any(isinstance(it, Player) and it.name not in self._scenario.seats for it in arguments):
                raise LeftOut("names a player who is not in the game")
            if name == "execute" and not stops and (left := _unfollowed(arguments, self._scenario)):
                self._scenario.unfollowed = left
                stops.append(Stop(self._stop))
                is_stopped = True
            elif name == "execute" and arguments and not stops:
                refused = self._refused(arguments)
                stops.append(Stop(refused.moment))
                is_stopped = True
            elif name == "execute":
                if refused or arguments:
                    raise LeftOut("expects an error from XMage's harness")
                if stops and self._stop <= stops[-1].moment:
                    raise LeftOut("starts a stopped game again, and stops it no later")
                stops.append(Stop(self._stop))
                is_stopped = True
            elif is_stopped and name.startswith(("assert", "getPermanent")):
                stops[-1].expectations.extend(self._assertions.final(name, arguments))
            elif stops and name in _SET_UP:
                raise LeftOut("changes the game by fiat", name)
            elif not (is_stopped and name == "reads the game"):
                self._prepare(name, arguments)
            played = len(commands) if name == "execute" else played
        del commands[played:]  # what is queued after the last game is never run

    def _refused(self, message: list[Any]) -> Command:
        """The command that XMage is to find no way to follow. The game stops there."""
        commands = self._scenario.commands
        blocks = [each for each in commands if each.kind == "block"]
        blocks_twice = len({each.text for each in blocks}) < len(blocks)
        is_block = "is blocked by" in str(message) or (blocks_twice and "already blocking" in str(message))
        if is_block and len({(it.moment, it.player) for it in blocks}) == 1:
            commands[:] = [
                replace(each, holds=False) if each in blocks else each
                for each in commands
                if each.moment < blocks[0].moment or each in blocks
            ]
            return blocks[0]
        words = str(message[0]).removeprefix("Can't find ability to activate command: ")
        text, _, target = words.partition("$")
        named = [
            each
            for each in commands
            if each.kind == "use" and each.text == text and target.rpartition("=")[2] in ("", *each.targets)
        ]
        if "setup good targets" in words and not any(it.targets for it in self._scenario.seats.values()):
            named = [each for each in commands if each.kind == "use" and each.targets]
        if len(message) != 1 or len(named) != 1:
            raise LeftOut("expects an error from XMage's harness")
        commands[commands.index(named[0])] = refused = replace(named[0], holds=False)
        commands[:] = [each for each in commands if each.moment <= refused.moment]
        return refused

    def _prepare(self, call: str, arguments: list[Any]) -> None:
        scenario = self._scenario
        match call, arguments:
            case "setStrictChooseMode", [bool(strict)]:
                scenario.strict = strict
            case ("skipInitShuffling", []) | ("gameOptions.skipInitShuffling=", [True]):
                scenario.shuffled = False
            case "setStopAt", [int(turn), Step(step)]:
                self._stop = Moment.of(turn, step)
            case "setStopOnTurn", [int(turn)]:
                self._stop = Moment.of(turn, "untap")
            case "addCard", [Zone(zone), Player(who), str(name), *rest]:
                scenario.seats[who].cards += _added(zone, name, *rest)
            case _, [Player(who), *rest]:
                _for_seat(scenario.seats[who], call, rest)
            case _, [str(), int(), Step(), Player(), *_] if call.startswith("show"):
                pass
            case "checkPlayableAbility", [_, int(turn), Step(step), Player(who), str(text), bool(holds)]:
                scenario.commands.append(Command("playable", Moment.of(turn, step), who, text, holds=holds))
            case "checkAttackers" | "checkBlockers", [title, int(turn), Player() as player, *names]:
                self._prepare(call, [title, turn, Step(f"declare_{call[5:].lower()}"), player, *names])
            case _, [_, int(turn), Step(step), Player(who), *rest] if call.startswith("check"):
                expectations = tuple(self._assertions.check(call, who, rest))
                scenario.commands.append(
                    Command("check", Moment.of(turn, step), who, expectations=expectations)
                )
            case "addCounters", [
                1,
                Step("upkeep" | "main1"),
                Player(),
                str(name),
                CounterKind(kind),
                int(count),
            ] if not scenario.commands:
                scenario.counters.append((name, kind, count))
            case "addCounters", _:
                raise LeftOut("changes the game by fiat", call)
            case "waitStackResolved", [int(turn), Step(step), *rest]:
                scenario.commands += _waits(Moment.of(turn, step), list(scenario.seats), rest)
            case _, [int(turn), Step(step), Player(who), *rest]:
                scenario.commands += _commands(call, Command("use", Moment.of(turn, step), who), rest)
            case _, [int(turn), Player(who), *rest]:
                scenario.commands.append(_declaration(call, turn, who, rest))
            case _, [int()] if call.endswith(".setMaxCallsWithoutAction"):
                pass
            case _:
                raise _not_known(call)


def _unfollowed(message: list[Any], scenario: Scenario) -> tuple[str, int] | None:
    """Whose attacks, and how many, XMage is to find no way to declare."""
    left = re.search(r"Player (Player[A-D]) must have 0 actions but found ([1-9])", str(message))
    attacks = [each for each in scenario.commands if left and (each.kind, each.player) == ("attack", left[1])]
    return (left[1], int(left[2])) if left and len(attacks) >= int(left[2]) else None


def _as_harness_call(call: Call) -> tuple[str, list[Any]]:
    """Some tests go straight to the player for what the harness has a call for."""
    holder, _, method = call.name.partition(".")
    name = {
        "addChoice": "setChoice",
        "addTarget": "addTarget",
        "getLibrary().clear": "removeAllCardsFromLibrary",
        "getHand().clear": "removeAllCardsFromHand",
    }.get(method)
    given = (Term(holder), *call.arguments) if name else call.arguments
    return name or call.name, list(map(typed, given))


def _not_known(call: str) -> LeftOut:
    if call.startswith("check"):
        return LeftOut("an assertion that the case format cannot state", call)
    return LeftOut("calls XMage's own code", call)


def _added(zone: str, name: str, count: Any = 1, tapped: Any = False) -> list[Added]:
    if type(count) is not int or type(tapped) is not bool or count > _MOST_CARDS:
        raise LeftOut("a position past the case format's limits", name)
    name, _, alias = name.partition("@")
    labels = [alias] if count == 1 else [f"{alias}.{number + 1}" for number in range(count)]
    return [Added(name, zone, tapped, label_for(label) if alias else None) for label in labels]


def _for_seat(seat: Seat, call: str, arguments: list[Any]) -> None:
    match call, arguments:
        case "setLife", [int(life)]:
            seat.life = life
        case "removeAllCardsFromLibrary", []:
            seat.has_deck = False
        case "removeAllCardsFromHand", []:
            pass  # there is no opening hand
        case "setChoice" | "addTarget", [answer, int(times)] if times <= _MOST_CARDS:
            for _ in range(times):
                _for_seat(seat, call, [answer])
        case "setChoice", [bool(yes)]:
            seat.choices.append("Yes" if yes else "No")
        case "setChoice", [str(answer)] if answer not in ("[mana_cancel]", "[skip_failed_command]"):
            seat.choices.append(answer)
        case "setChoiceAmount", amounts:
            seat.choices += [f"X={amount}" for amount in amounts]
        case "setFlipCoinResult", [bool(won)]:
            seat.choices.append("[coin]win" if won else "[coin]lose")
        case "setDieRollResult", [int(result)]:
            seat.choices.append(f"[die]{result}")
        case "setModeChoice", [str(mode)] if mode.isdecimal() or mode == "[mode_skip]":
            seat.modes.append(mode)
        case "addTarget" | "addTargetAmount", [str(name) | Player(name), *amount]:
            name = name.removeprefix("targetPlayer=")
            seat.targets.append(f"{name}^X={amount[0]}" if amount and name != "[target_skip]" else name)
        case "disableManaAutoPayment", []:
            pass
        case _:
            raise _not_known(call)


def _waits(moment: Moment, everyone: list[str], arguments: list[Any]) -> list[Command]:
    players = [arguments.pop(0).name] if arguments and isinstance(arguments[0], Player) else everyone
    kind: Literal["wait", "wait-one"] = "wait" if arguments in ([], [False]) else "wait-one"
    times = min(int(arguments[0]), _MOST_CARDS) if kind == "wait-one" else 1
    return [Command(kind, moment, who) for _ in range(times) for who in players]


def _commands(call: str, command: Command, arguments: list[Any]) -> list[Command]:
    match call, arguments:
        case "concede", []:
            return [replace(command, kind="concede")]
        case "playLand", [str(name)]:
            return [replace(command, text=f"Play {name}")]
        case "activateManaAbility", [str(text), *times] if all(type(each) is int for each in times):
            return [
                replace(command, kind="mana", text=text)
                for _ in range(min([*times, _MOST_CARDS]) if times else 1)
            ]
        case "castSpell", [*rest, bool(waits)]:
            return _commands(call, command, rest) + [replace(command, kind="wait")] * waits
        case "castSpell", [str(name), *rest]:
            return [_aimed(replace(command, text=f"Cast {name}"), rest)]
        case "activateAbility", [str(text), *names] if len(names) > 2 and all(
            type(it) is str for it in names
        ):
            return [_aimed(replace(command, text=text), ["^".join(names)])]
        case "activateAbility", [str(text), *rest]:
            return [_aimed(replace(command, text=text), rest)]
    raise _not_known(call)


def _aimed(command: Command, arguments: list[Any]) -> Command:
    match arguments:
        case [] | [None | "NO_TARGET"]:
            return command
        case [str(names) | Player(names)]:
            targets = (name.removeprefix("target=").replace("targetPlayer=", "") for name in names.split("^"))
            return replace(command, targets=tuple(targets))
        case [targets, None | "", str(spell)]:
            return replace(_aimed(command, [targets]), condition=Condition(spell, on_top=True))
        case [targets, str(spell) | (None as spell), *clause]:
            way = clause[0].path if clause and isinstance(clause[0], Term) else ""
            condition = Condition(spell, "_NOT_" not in way, "_COPY_" in way) if spell else None
            return replace(_aimed(command, [targets]), condition=condition)
    raise _not_known("castSpell")


def _declaration(call: str, turn: int, who: str, arguments: list[Any]) -> Command:
    attack = Command("attack", Moment.of(turn, "declare_attackers"), who)
    block = Command("block", Moment.of(turn, "declare_blockers"), who)
    match call, arguments:
        case "attackSkip", []:
            return replace(attack, text="[attack_skip]")
        case "blockSkip", []:
            return replace(block, text="[block_skip]")
        case "attack", [str(name)]:
            return replace(attack, text=name)
        case "attack" | "block", [str(name), str(other) | Player(other)]:
            return replace(attack if call == "attack" else block, text=name, targets=(other,))
    raise _not_known(call)
