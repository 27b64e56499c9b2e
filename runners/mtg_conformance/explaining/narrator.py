"""The oracle's trace as lines, each with its rule."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from mtg_conformance.cases.model import Labels
from mtg_conformance.explaining import happenings, sizes
from mtg_conformance.explaining.names import STEPS, Names, listed
from mtg_oracle import vocabulary as v
from mtg_oracle.cards import tracing
from mtg_oracle.editions.rule_numbers import STATE_BASED_ACTIONS
from mtg_oracle.queries.references import targets_of
from mtg_oracle.state.context import Event
from mtg_oracle.state.game import Game, Note
from mtg_oracle.state.objects import GameObject, Player

_BY_CHANCE = {"coin": "{}s a coin flip", "die": "rolls {}", "random": "picks {} at random"}


def only_passes_priority(line: str) -> bool:
    return line.partition(". [")[0].rstrip(".").endswith((" passes", " gets priority"))


class Narrator:
    """A listener to the oracle. It adds to `lines`. A note that needs more has a `_note_` method."""

    def __init__(self, labels: Labels) -> None:
        self.lines: list[str] = []
        self._names = Names(labels)
        self._workings: dict[GameObject, list[str]] = {}
        self._stack: list[str] = []
        self._round = 0
        self._paying = False

    def __call__(self, game: Game, note: Note) -> None:
        self._game = game
        facts = note.facts
        if note.rule == "mana-ability" and facts["source"].is_a("Land") and game.priority:
            self._paying = True  # a land's three lines are told as one
            self._land = facts["source"]
        elif note.rule == "mana-added" and self._paying:
            self._paying = False
            self._say(
                f"{facts['player'].name} taps {self._names(self._land)} for {facts['mana']}", "mana-ability"
            )
        elif special := getattr(self, f"_note_{note.rule.replace('-', '_')}", None):
            special(**facts)
        else:
            named = {key: self._named(fact) for key, fact in facts.items()}
            plainly = f"{note.rule.replace('-', ' ')}: {', '.join(named.values())}".removesuffix(": ")
            self._say(tracing.words_of_note(note.rule).format(**named) or plainly, note.rule)

    def _named(self, fact: object) -> str:
        if isinstance(fact, list | tuple):
            return listed(map(self._named, fact))
        return self._names(fact) if isinstance(fact, GameObject | Player) else str(fact)

    def _cite(self, text: str, rule: str) -> str:
        number = tracing.rule_number(rule, self._game.edition.name)
        return f"{text}.{f' [{number}]' if number else ''}"

    def _say(self, text: str, rule: str, indent: str = "") -> None:
        is_name = any(text.startswith(player.name) for player in self._game.players)
        self.lines.append(indent + self._cite(text if is_name else text[0].upper() + text[1:], rule))

    def board(self, game: Game) -> list[str]:
        self._game = game
        game.refresh()
        if game.result == "ongoing":
            lines = [f"It is {game.active.name}'s {STEPS[game.turn.step]}."]
        else:
            lines = ["The game is a draw." if game.result == "draw" else f"{game.result.name} has won."]
        for player in game.players:
            fate = "drew" if player.drew else "lost"
            extras = [f"{count} {kind}" for kind, count in player.counters.items() if count]
            lines.append(
                f"{player.name}: {', '.join([f'{player.life} life', *extras, *[fate] * player.left])}"
            )
            zones = {
                "battlefield": [each for each in game.battlefield if each.controller is player],
                "hand": player.hand,
                "graveyard": player.graveyard,
                "exile": [each for each in game.exile if each.owner is player],
                "command zone": [each for each in game.command if each.owner is player],
            }
            lines += (
                f"  {zone}: {_tallied(map(self._shown, cards))}" for zone, cards in zones.items() if cards
            )
        return lines + [f"Stack, from the top: {', '.join(map(self._names, game.stack[::-1]))}."] * bool(
            game.stack
        )

    def _shown(self, card: GameObject) -> str:
        if card.zone != "battlefield":
            return card.name
        marks = [f"{count} {kind}" for kind, count in card.counters.items()]
        marks += ["tapped"] * card.tapped + [f"{card.damage} damage"] * bool(card.damage)
        marks += [f"on {self._names(card.attached_to)}"] * bool(card.attached_to)
        size = f" {card.now.power}/{card.now.toughness}" if card.is_a("Creature") else ""
        return f"{self._names(card)}{size}{f' ({listed(marks)})' if marks else ''}"

    def _tell_sizes(self) -> None:
        """Only what has changed since it was last told."""
        now = sizes.workings(self._game, self._names, self._cite)
        told: list[list[str]] = []
        for permanent, lines in now.items():
            before = self._workings.get(permanent, lines[:1])
            if lines[1:] != before[1:] and lines not in told:
                told.append(lines)
                self.lines += lines
        self._workings = now

    def _note_priority(self, player: Player) -> None:
        self._tell_sizes()
        self._round = 0
        stack = [self._names(entry) for entry in self._game.stack[::-1]]
        if stack and stack != self._stack:
            self.lines.append(f"Stack, from the top: {', '.join(stack)}.")
        self._stack = stack
        if self.lines and self.lines[-1].partition(". [")[0].endswith(" passes"):
            self.lines[-1] = self.lines[-1].replace(" passes.", f" passes, and {player.name} gets priority.")
        else:
            self._say(f"{player.name} gets priority", "priority")

    def _note_step(self, step: str) -> None:
        self._say(f"The {STEPS[step]} begins", "step")

    def _note_state_based_actions(self, actions: list[Any]) -> None:
        self._tell_sizes()
        self._round += 1
        self._say(f"State-based actions, round {self._round}, all at once", "state-based-actions")
        for action in actions:
            self._say(happenings.reason(self._names, action.name, action.subject), action.name, "  ")

    def _note_events(self, events: list[Event]) -> None:
        for event in events:
            text = happenings.happening(self._names, event)
            if text and not (self._paying and event.kind == "taps"):
                self._say(text, self._rule_of(event), "  " if event.rule in STATE_BASED_ACTIONS else "")

    def _rule_of(self, event: Event) -> str:
        if event.cause == "draws" and not self._game.resolving:
            return "turn-draw"
        if tracing.words_of_event(event.kind):
            return event.kind
        return event.rule or (
            "combat-damage" if event.combat else happenings.RULE_OF_EVENT.get(event.kind, "effect")
        )

    def _note_stacked(self, entry: GameObject) -> None:
        names, player = self._names, entry.controller.name
        aim = f", targeting {names.all(targets)}" if (targets := targets_of(entry)) else ""
        if entry.kind == "spell" or entry.kind == "copy" and entry.context and entry.context.cast_from:
            self._say(f"{player} casts {names(entry)}{aim}", "cast")
        elif isinstance(entry.instructions, v.Activated):
            self._say(f"{player} activates {names(entry)}{aim}", "activate")
        else:
            rules = {"copy": "copy", "combat_damage": "damage-stacked", "draw": "turn-draw"}
            self._say(
                f"{names(entry)} goes on the stack{aim}", rules.get(entry.kind or "", "trigger-stacked")
            )

    def _note_trigger(self, trigger: Any) -> None:
        self._say(f"{self._names.ability_of(trigger.context.source)} triggers", "trigger")

    def _note_trigger_removed(self, trigger: Any) -> None:
        self._say(f"{self._names.ability_of(trigger.context.source)} has no legal target", "trigger-removed")

    def _note_targets_illegal(self, entry: GameObject) -> None:
        fate = "is countered" if self._game.edition.illegal_targets_counter else "does not resolve"
        self._say(f"{self._names(entry)} has no legal target left, and {fate}", "targets-illegal")

    def _note_choice(self, decision: Any, answer: Any) -> None:
        by_places = decision.kind == "order" and isinstance(answer[0], int)
        if decision.kind in _BY_CHANCE:
            outcome = self._names.all(answer) if decision.kind == "random" else answer
            self.lines.append(f"{decision.by.name} {_BY_CHANCE[decision.kind].format(outcome)}.")
        elif (decision.default is None or by_places) and decision.kind not in (
            "attack",
            "block",
            "targets",
            "assign",
        ):
            self.lines.append(
                f"{decision.by.name} chooses {happenings.choice(self._names, decision, answer)}."
            )

    def _note_illegal_choice(self, decision: Any, answer: Any) -> None:
        attempt = happenings.choice(self._names, decision, answer)
        self._say(
            f"{decision.by.name} may not choose {attempt}",
            {"assign": "damage-assigned", "bands": "band"}.get(decision.kind, decision.kind),
        )

    def _note_band(self, members: list[GameObject]) -> None:
        self._say(f"{self._names.all(members)} form a band", "band")

    def _note_damage_assigned(self, assigned: list[Any]) -> None:
        for source, recipient, amount in assigned:
            self._say(
                f"{self._names(source)} assigns {amount} damage to {self._names(recipient)}",
                "damage-assigned",
            )

    def _note_continuous_effect(self, lasting: Any) -> None:
        source, affected = self._names(lasting.context.source), self._names.all(lasting.changes)
        self._say(f"The effect of {source} begins to apply to {affected}", "continuous-effect")

    def _note_duration_ends(self, lasting: Any) -> None:
        self._say(f"The effect of {self._names(lasting.context.source)} ends", "duration-ends")

    def _note_replacement(
        self, by: Any, event: Event, verb: str = "replaces", rule: str = "replacement"
    ) -> None:
        what = happenings.happening(self._names, event) or "an event"
        self._say(f"{self._names(by.context.source)} {verb} this: {what}", rule)

    def _note_prevention(self, by: Any, event: Event) -> None:
        self._note_replacement(by, event, "applies its prevention to", "prevention")

    def _note_enters_replacement(self, by: Any, permanent: GameObject) -> None:
        self._say(
            f"{self._names(by.context.source)} changes how {self._names(permanent)} enters",
            "enters-replacement",
        )

    def _note_draw_for_some(self, players: list[Player]) -> None:
        self._say(f"The game is a draw for {self._names.all(players)}", "draw-for-some")

    def _note_leaves_game(self, players: list[Player]) -> None:
        self._say(f"The cards of {self._names.all(players)} leave the game", "leaves-game")

    def _note_game_over(self, result: Player | str) -> None:
        self._say(f"{result.name} wins" if isinstance(result, Player) else "The game is a draw", "game-over")


def _tallied(names: Iterable[str]) -> str:
    return ", ".join(name if count == 1 else f"{count} {name}" for name, count in Counter(names).items())
