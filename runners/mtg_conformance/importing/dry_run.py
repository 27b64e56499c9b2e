"""A test's script written with no engine, where the test itself says enough."""

import re
from collections.abc import Sequence

from mtg_conformance.cases.position import as_observed
from mtg_conformance.importing import combat, wording
from mtg_conformance.importing.announcing import Aim, aims, announce, ways
from mtg_conformance.importing.left_out import NEEDS_ORACLE, LeftOut
from mtg_conformance.importing.plays import Play, plays
from mtg_conformance.importing.scenario import Body, Command, Condition, Moment
from mtg_conformance.importing.stage import UNFOUND, Stage, indexed
from mtg_conformance.protocol import Id

_RESTRICTS_COMBAT = re.compile(
    r"can't (attack|block|be blocked)|block only|if able"
    r"|\b(flying|menace|fear|intimidate|shadow|skulk|protection)|walk\b"
)
_CHANGES_LAND_TYPES = re.compile(
    r"\b(is|are|becomes?)( an?)? (plains|island|swamp|mountain|forest|every basic)"
)
_TRIGGERS = re.compile(r"\b(when|whenever|at the)\b")


class DryRun:
    """It knows the spells and abilities that the test put on the stack, but not what they trigger.

    With `at`, it takes over from an oracle that has left the test's game, and guesses where it cannot know.
    """

    def __init__(self, stage: Stage, at: Moment | None = None) -> None:
        self.stage = stage
        self.moment = at or Moment.of(1, stage.position["step"])
        self.is_over = False
        self._board = stage.board
        self._guesses = at is not None
        self._triggers = bool(_TRIGGERS.search(stage.opening.text))
        self._stack: list[tuple[Id, str]] = []  # each source, and how XMage words the entry
        self._may_have_triggers = self._guesses or (self._triggers and "first_turn" in stage.position)
        self._cast: set[Id] = set()
        self._attacking: list[Id] = []
        if at is None:
            self._board.see(as_observed(stage.position))
        else:
            stage.naming.moved.update(
                each for each in self._board.placed if self._board.zone(each) != "library"
            )

    def _doubt(self, what: str) -> None:
        if not self._guesses:
            raise LeftOut(NEEDS_ORACLE, what)

    def players(self) -> list[str]:
        order = self.stage.scenario.turn_order
        active = (self.moment.turn - 1) % len(order)
        return order[active:] + order[:active]

    def has_stack(self, due: Sequence[Command]) -> bool:
        kinds = {each.kind for each in _next_of_each(due)}
        if not self._stack and self._may_have_triggers and kinds & {"wait", "wait-one"} and kinds != {"wait"}:
            self._doubt("whether there is a trigger to wait for")
        return bool(self._stack) or self._may_have_triggers

    def is_met(self, condition: Condition) -> bool:
        found = any(
            condition.text in words or wording.plain(condition.text) in words for _, words in self._stack
        )
        is_spell = any(condition.text in f"Cast {name}" for name in self._board.names.values())
        if condition.copy or condition.on_top or not (found or is_spell):
            self._doubt("what is on the stack")
            return True
        if condition.present and not found and not self._stack:
            self._doubt("what is on the stack")
            return True
        return found == condition.present

    def expect(self, expectations: Sequence[Body]) -> None:
        self.stage.script.expect(expectations)

    def resolve(self, due: Sequence[Command], one: bool) -> None:
        singly = one or any(each.condition for each in _next_of_each(due))
        if singly and (
            not self._stack or (self._triggers and (not one or due[:1] and due[0].kind == "wait-one"))
        ):
            self._doubt("what is on the stack")
        self.stage.script.resolved(emptied=not singly)
        for source, _ in self._stack[-1:] if singly else self._stack:
            self._arrive(source)
        self._stack = self._stack[:-1] if singly else []
        self._may_have_triggers = singly and (self._triggers or self._guesses)

    def _arrive(self, card: Id) -> None:
        """A spell that has resolved is taken to be a permanent now, or in the graveyard."""
        if card in self._cast:
            types = (
                self._board.placed[card]["card"]["faces"][0]["types"] if card in self._board.placed else []
            )
            self._move(card, "graveyard" if {"Instant", "Sorcery"} & {*types} else "battlefield")

    def _move(self, card: Id, zone: str) -> None:
        objects = [
            each | {"zone": zone} if each["id"] == card else each for each in self._board.objects.values()
        ]
        self._board.see({**self._board.observation, "objects": objects})
        self.stage.naming.moved.add(card)

    def advance(self, towards: Moment) -> None:
        stage = self.stage
        declaring = [each.moment for each in stage.declarations if self.moment < each.moment <= towards]
        self.moment = moment = min(declaring, default=towards)
        self._may_have_triggers = self._triggers or self._guesses
        self._board.see({**self._board.observation, "active": self._board.players[self.players()[0]]})
        if not declaring:
            stage.script.reached(moment)
            return
        kind = "attack" if moment.step == "declare_attackers" else "block"
        commands = combat.due(stage, kind, moment.turn)
        if _RESTRICTS_COMBAT.search(stage.opening.text) and (
            kind == "block" or "attack" in stage.opening.text
        ):
            self._doubt("whether a declaration is legal")
        able = [*self._board.in_zones("battlefield")]
        for command in commands:
            able += self._creatures(command)
        if kind == "attack":
            if stage.script.now.turn < moment.turn:
                stage.script.reached(Moment.of(moment.turn, "begin_combat"))
            pairs = combat.attackers(stage, commands, able)
            self._attacking = [creature for creature, _ in pairs]
            step = combat.attack_step(stage, pairs, able)
        else:
            pairs = combat.blockers(stage, commands, self._attacking)
            step = combat.block_step([(combat.block_entries(stage, pairs, able, self._attacking), [])])
        for command in combat.due(stage, kind, moment.turn):
            self._doubt(f"which creature {command.text} is")
            stage.declarations.remove(command)
            name = indexed(command.text)[0].removesuffix(" Token")
            if kind == "attack":
                step["attack"].append(name)
            elif isinstance(step["block"], dict):
                step["block"][name] = indexed(command.targets[0])[0].removesuffix(" Token")
        stage.script.declared(step, moment)

    def _creatures(self, command: Command) -> list[Id]:
        """A card that an effect has put onto the battlefield is known by the test's use of it."""
        if command.text.endswith("_skip]") or self._guesses:
            return []
        found = self.stage.naming.meant(indexed(command.text)[0], self._board.objects)
        if len(found) == 1:
            self._move(found[0], "battlefield")
        return found[: len(found) == 1]

    # Commands

    def perform(self, command: Command) -> None:
        stage = self.stage
        if command.kind == "concede":
            self._doubt("whose turn it is")
            stage.script.add({"concede": command.player})
            return
        every = plays(command, stage.naming)
        if any(each.granted for each in every):
            self._doubt(f"which ability {command.text} is")
        found = [each for each in every if not each.granted]
        if not found:
            raise LeftOut(UNFOUND if self._guesses else NEEDS_ORACLE, command.text)
        found.sort(key=lambda each: each.thing in self._cast and each.verb != "activate")
        own = [
            it for it in found if self._board.holder(it.thing) == self._board.players[command.player]
        ] or found
        if len({(stage.naming.name(each.thing), each.text) for each in own}) > 1:
            self._doubt(f"which ability {command.text} is")
        play = own[0]
        if command.kind == "playable":
            self._playable(command, play)
            return
        seat = stage.seats[command.player]
        announce(play, stage.naming, seat, stage.scenario.strict)
        self._check_plain(command, play)
        aim = self._aim(command, play)
        del seat.targets[: aim.taken]
        body = self._step(command, play)
        if aim.names:
            body["targets"] = [self._target(name) for name in aim.names]
        body |= {"divide": list(aim.shares)} if len(aim.shares) > 1 else {}
        body |= {} if command.holds else {"illegal": True}
        stage.script.add(body, [{"color": play.color, "optional": True}] if play.color else [])
        self._may_have_triggers |= self._triggers
        if play.verb in ("cast", "play"):
            self._cast.add(play.thing)
            self._move(play.thing, "battlefield" if play.verb == "play" else "exile")
        if play.verb == "cast" and play.face:
            self._stack.append((play.thing, f"Cast {play.face['name']}"))
        elif play.verb == "activate" and not re.search(r"^[^-+\d].*: add ", play.text):
            self._stack.append(("", play.text))

    def _check_plain(self, command: Command, play: Play) -> None:
        text, placed = self.stage.opening.text, self._board.placed.get(play.thing)
        if play.life_for or ("alternative" in play.keys.get("costs", ()) and "rather than pay ~" not in text):
            self._doubt("how a spell is paid for")
        if placed and play.verb != "activate":
            is_own = self._board.names[placed["owner"]] == command.player
            if not is_own or placed["zone"] == "library":
                self._doubt("where a card is")
        if play.verb == "activate" and _CHANGES_LAND_TYPES.search(text):
            self._doubt(f"which ability {command.text} is")

    def _step(self, command: Command, play: Play) -> Body:
        namesakes = self.stage.naming.meant(self.stage.naming.name(play.thing), self._owned(command))
        if play.verb == "activate" and len(namesakes) > 1 and not play.text.startswith("{t}: add"):
            self._doubt("which of several permanents is meant")
        unlabelled = set(self.stage.naming.unlabelled)
        body = self.stage.action(command.player, play)
        if play.verb == "activate" and not command.text.startswith("@"):
            self.stage.naming.unlabelled = unlabelled
            body["activate"] = self._board.names[play.thing]
        return body

    def _owned(self, command: Command) -> list[Id]:
        board = self._board
        return [
            it for it in board.in_zones("battlefield") if board.holder(it) == board.players[command.player]
        ]

    def _playable(self, command: Command, play: Play) -> None:
        if (
            wording.target_range(play.text)[0]
            or wording.most_modes(play.text)
            or re.search(r"\bx\b", play.price)
            or len(ways(play, self.stage.opening.text)) > 1
        ):
            self._doubt("what to announce in trying an action")
        if play.thing in self.stage.naming.moved and play.verb != "activate" and command.holds:
            self._doubt("where a card is")
        self.stage.script.add(self._step(command, play) | {"legal" if command.holds else "illegal": True})

    def _aim(self, command: Command, play: Play) -> Aim:
        least, most = wording.target_range(play.text)
        aim = aims(command, play, self.stage.seats[command.player])[0]
        triggers = (line for line in self.stage.opening.text.splitlines() if _TRIGGERS.search(line))
        if aim.taken and any("target" in line for line in triggers):
            self._doubt("whose targets are queued")
        if len(aim.names) < least or (
            most > len(aim.names) and not (self.stage.scenario.strict or "modes" in play.keys)
        ):
            self._doubt("the targets that are left to XMage's computer player")
        if wording.most_modes(play.text) and not ({"modes", "costs"} & play.keys.keys()):
            self._doubt("the modes that are left to XMage's computer player")
        return aim

    def _target(self, name: str) -> str:
        board = self._board
        cards = [
            each for each in self.stage.naming.meant(name, board.placed) if board.zone(each) != "library"
        ]
        if name.startswith("@") and cards:
            return str(board.spelled(cards[0]))
        if name not in board.players and (len(cards) != 1 or self._may_be_copied()):
            self._doubt(f"which object {name} is")
        return re.sub(r"\[.*\]| Token$", "", name)

    def _may_be_copied(self) -> bool:
        return bool(re.search(r"\bcop(y|ies) (of|it)\b|\bstorm\b", self.stage.opening.text))


def _next_of_each(due: Sequence[Command]) -> list[Command]:
    return list({each.player: each for each in reversed(due)}.values())
