"""Random plays: mostly legal ones, aimed at the same few creatures, and some illegal ones."""

from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from random import Random
from typing import Any

from mtg_conformance.errors import InvalidInput
from mtg_conformance.fuzzing.deck import Deck
from mtg_conformance.fuzzing.improvising import STUCK, Body, Game, Stage, checked, reference
from mtg_conformance.fuzzing.positions import position
from mtg_conformance.fuzzing.themes import Theme
from mtg_conformance.playing.course import may_skip
from mtg_conformance.playing.shortcuts import PASSES_WHEN_IDLE
from mtg_conformance.playing.transcript import Halt
from mtg_conformance.protocol import Answer, Id, Question, Shortcuts
from mtg_conformance.terms import STEPS
from mtg_oracle import vocabulary as v
from mtg_oracle.cards.layouts import of_card
from mtg_oracle.combat import assignment, attackers
from mtg_oracle.queries import amounts
from mtg_oracle.queries.references import targets_of
from mtg_oracle.stack import casting, mana_abilities, targets
from mtg_oracle.state.context import Context
from mtg_oracle.state.objects import Entity, GameObject

_MOST_IDLE = 3
_RECKLESS = 0.06  # the share of plays made with no regard for timing or targets
_NEXT = {
    "upkeep": "main1", "draw": "main1", "main1": "end", "begin_combat": "main2",
    "declare_attackers": "end_combat", "declare_blockers": "end_combat",
    "first_strike_damage": "combat_damage",
    "combat_damage": "main2", "end_combat": "main2", "main2": "end", "end": "upkeep", "cleanup": "upkeep",
}  # fmt: skip


def random_game(
    chance: Random, deck: Deck, edition: str, features: Collection[str], shortcuts: Shortcuts
) -> Game | None:
    """None if the position is no good."""
    draft, theme = position(chance, deck, edition, features)
    try:
        stage = Stage(draft, deck.source, chance)
    except (InvalidInput, *STUCK):
        return None
    if "pass" in features:
        _Players(stage, chance, theme, features, shortcuts).play(chance.randint(12, 20))
    draft = stage.draft
    if game := stage.as_game(deck.source):
        return game
    # A late step may name something in a way that a case cannot.
    for length in range(len(draft["script"]), -1, -1):
        if game := checked({**draft, "script": draft["script"][:length]}, deck.source):
            return game
    return None


def _is_ambiguous(body: Body) -> bool:
    """Different answers for one source could go to either of its abilities."""
    answers = {
        (next(iter(each)), each["source"], repr(each)) for each in body.get("choices", ()) if "source" in each
    }
    return len(answers) > len({(kind, source) for kind, source, _ in answers})


class _Players:
    def __init__(
        self, stage: Stage, chance: Random, theme: Theme, features: Collection[str], shortcuts: Shortcuts
    ) -> None:
        self._shortcuts = shortcuts
        self._stage, self._chance, self._theme, self._features = stage, chance, theme, features
        self._game = stage.table.oracle.game
        self._board = stage.board
        self._tried = Counter[tuple[GameObject, int]]()
        self._moment_has_come = False
        self._idle = 0  # steps in a row in which the turn only went on
        self._aimed_at: list[Entity] = []

    def play(self, length: int) -> None:
        with suppress(*STUCK):
            for _ in range(3 * length):
                tired = len(self._stage.script) >= length or self._idle > _MOST_IDLE
                done = tired and not self._game.stack
                if done or self._board.is_over or not self._take(self._next()):
                    return

    def _take(self, body: Body) -> bool:
        """Says whether the game can go on: not once the rules have left something free."""
        stage, lands = self._stage, self._untapped_lands()
        self._idle = self._idle + 1 if "advance" in body else 0
        stage.table.declare = self._declare if body.keys() & {"attack", "block"} else None
        try:
            stage.take(body)
        except Halt as halt:
            if halt.finding.reason != "refused-legal" or not body.keys() & {"cast", "activate", "play"}:
                raise
            self._write_refusal(body, "mana" in halt.finding.message)
            return True
        by_action = bool(body.keys() & {"cast", "activate"})
        tapped = [note.facts["source"] for note in self._game.trace if note.rule == "mana-ability"]
        spent = tapped if by_action else [each for each in lands if each.tapped and not each.is_a("Creature")]
        mixed = any(len(self._mana_sources(each.controller.id)) > 1 for each in spent)
        if mixed and by_action:
            stage.script[-1]["pay"] = [self._board.spelled(each.id) for each in spent]
        floating = any(
            len({it.type for it in player.pool}) > 1 for player in self._game.players
        )  # either kind could have paid
        free = self._game.could_differ or floating or _is_ambiguous(stage.script[-1])
        if free:
            stage.script.pop()
        return not free and (by_action or not mixed)

    def _write_refusal(self, body: Body, for_lack_of_mana: bool) -> None:
        """The passes before it stand in any case."""
        if not for_lack_of_mana and not body.get("costs"):
            self._stage.script.append(body | {"illegal": True})
            self._stage.table.transcript.steps[-1].observation = self._board.observation
            return
        for exchange in self._stage.table.transcript.steps[-1].exchanges[:-1]:
            self._stage.script.append({"pass": self._board.spelled(exchange.action["player"])})

    def _untapped_lands(self) -> list[GameObject]:
        return [each for each in self._game.battlefield if each.is_a("Land") and not each.tapped]

    def _mana_sources(self, player: Id) -> set[str]:
        return {
            each.name
            for each in self._game.battlefield
            if each.controller.id == player
            and any(
                isinstance(held.ability, v.Activated)
                and mana_abilities.is_mana_ability(self._game, held.ability)
                for held in each.now.abilities.activated
            )
        }

    def _next(self) -> Body:
        game, chance, features = self._game, self._chance, self._features
        roll = chance.random()
        if game.stack:
            if roll < self._theme.responses and (response := self._action()):
                return response
            assert game.priority
            return {"pass": game.priority.name} if roll > 0.93 else {"resolve": chance.choice(("top", "all"))}
        may_attack = game.turn.step in ("main1", "begin_combat") and "attack" in features
        if (
            game.turn.step == "declare_attackers"
            and game.combat.attackers
            and "block" in features
            and roll < 0.9
        ):
            return {"block": {}}
        if roll < 0.85 and (action := self._action()):
            return action
        if may_attack and chance.random() < max(0.4, self._theme.combat):
            return {"attack": []}
        if game.turn.step == "declare_blockers" and any(
            map(assignment.strikes_first, assignment.fighters(game))
        ):
            return {"advance": "first_strike_damage"}
        return {
            "advance": "main2"
            if game.turn.step == "main1" and self._theme.moment == "main2"
            else _NEXT[game.turn.step]
        }

    def _keeps_instants(self) -> bool:
        """For the theme's moment, mostly."""
        moment = self._theme.moment
        self._moment_has_come |= self._game.turn.step == moment or self._game.turn.number > 0
        late = moment != "upkeep" and STEPS.index(self._game.turn.step) > STEPS.index(moment)
        return not (self._moment_has_come or late) and self._chance.random() < 0.85

    def _action(self) -> Body | None:
        game, chance = self._game, self._chance
        if may_skip(self._shortcuts, self._board.observation) not in (None, PASSES_WHEN_IDLE):
            return None
        reckless, keeps = chance.random() < _RECKLESS, self._keeps_instants()
        options: list[tuple[GameObject, int]] = []
        for player in game.in_turn_order():
            if game.passed and player is not game.priority:
                continue
            slow = reckless or casting.has_sorcery_timing(game, player) and player is game.priority
            for card in player.hand if "cast" in self._features else ():
                if card.is_a("Land") and (card.is_a("Basic") or "play" not in self._features):
                    continue
                options += (
                    [(card, 0)] * 3 * (not keeps if card.is_a("Instant") or card.has("flash") else slow)
                )
            for permanent in game.battlefield if "activate" in self._features else ():
                for number, held in enumerate(permanent.now.abilities.activated, 1):
                    ability = held.ability
                    if permanent.controller is not player or not isinstance(ability, v.Activated):
                        continue
                    ready = not (ability.cost.tap and permanent.tapped) and ability.zone == "battlefield"
                    quick = not ability.sorcery and ability.cost.loyalty is None
                    if not mana_abilities.is_mana_ability(self._game, ability) and (
                        reckless or ready and (slow or quick)
                    ):
                        options.append((permanent, number))
        # Abilities must leave mana for the spells.
        options = [
            each for each in options if self._tried[each] < (1 if each[1] and each[0].controller.hand else 2)
        ]
        if not options:
            return None
        self._tried[choice := chance.choice(options)] += 1
        return self._announced(*choice, reckless)

    def _announced(self, source: GameObject, number: int, reckless: bool) -> Body | None:
        chance, name = self._chance, reference(self._board, source.id)
        if not number and source.is_a("Land"):
            return {"play": name}
        if number:
            ability = source.now.abilities.activated[number - 1].ability
            assert isinstance(ability, v.Activated)
            body: Body = {"activate": name} | ({"ability": number} if number > 1 else {})
            instructions: v.Instructions = ability
            cost = ability.cost.mana
        else:
            assert source.piece.card
            face = chance.randrange(2) if source.piece.card.layout == "split" else None
            printed = of_card(source.piece.card, face)
            body = {"cast": name} | ({} if face is None else {"half": printed.name})
            body |= (
                {"costs": ["kicker"]}
                if "kicker" in printed.abilities.keywords and chance.random() < 0.4
                else {}
            )
            hosts = [v.Slot(each.quality) for each in printed.abilities.keyword("enchant") if each.quality]
            spells = [each.ability for each in printed.abilities.held if isinstance(each.ability, v.Spell)]
            instructions, cost = spells[0] if spells else v.Spell(targets=tuple(hosts)), printed.mana_cost
        context = Context(self._game, source, source.controller, costs=tuple(body.get("costs", ())))
        if "X" in cost:
            body["x"] = context.x = chance.randint(0, 2)
        if instructions.modes:
            count = min(max(1, instructions.choose[0]), len(instructions.modes))
            body["modes"] = sorted(chance.sample(range(1, len(instructions.modes) + 1), count))
        slots = [slot for part in targets.parts(instructions, body.get("modes", ())) for slot in part.targets]
        aim = self._aim(context, slots, reckless)
        return None if aim is None else body | aim

    def _aim(self, context: Context, slots: list[v.Slot], reckless: bool) -> Body | None:
        chance, chosen, body = self._chance, list[list[Entity]](), Body()
        for slot in slots:
            context.slots = chosen
            least, most = targets.bounds(context, slot)
            everything: list[Entity] = [each for each in self._game.battlefield if not each.is_a("Land")]
            legal = everything if reckless and slot.divide is None else targets.candidates(context, slot)
            legal = [each for each in legal if not slot.another or all(each not in these for these in chosen)]
            weights = {each: chance.random() * self._appeal(each) for each in legal}
            these = sorted(legal, key=weights.__getitem__, reverse=True)[
                : max(least, min(most, chance.randint(1, 2)))
            ]
            if len(these) < least:
                return None
            chosen.append(these)
            if slot.divide is not None and these:
                total = amounts.natural(context, slot.divide)
                body["divide"] = [total - len(these) + 1, *[1] * (len(these) - 1)]
        self._aimed_at += (each for these in chosen for each in these)
        named = [[reference(self._board, each.id) for each in these] for these in chosen]
        while named and not named[-1]:
            named.pop()
        flat = all(len(these) == 1 for these in named) or len(named) == 1
        if "divide" in body and len(named) > 1:
            return None
        return body | ({"targets": sum(named, []) if flat else named} if any(named) else {})

    def _appeal(self, target: Entity) -> float:
        """Effects meet where they are aimed at the same thing, or at what is fighting or on the stack."""
        game = self._game
        if not isinstance(target, GameObject):
            return 1
        fighting = target in game.combat.attackers or target in game.combat.blockers
        busy = any(
            entry.context and entry.context.source is target or target in targets_of(entry)
            for entry in game.stack
        )
        busy |= any(each.context.source is target for each in game.lasting)
        if target.is_a("Land") and not target.is_a("Creature"):
            return 0.2
        return 1 + 3 * (target in self._aimed_at) + 3 * fighting + 3 * busy

    def _declare(self, question: Question) -> Answer:
        """At first any creatures may be tried, and later only those that are able."""
        game, chance = self._game, self._chance
        creatures: Any = question["options"]
        if not question.get("refused") and chance.random() < 0.3:
            creatures = [
                each.id
                for each in game.battlefield
                if each.controller.id == question["by"] and each.is_a("Creature")
            ]
        share = chance.choice((0.5, 0.8, 1.0))
        taking_part = [each for each in creatures if chance.random() < share]
        if question["kind"] == "attack":
            defenders = [each.id for each in attackers.possible_defenders(game)]
            return [[each, chance.choice(defenders)] for each in taking_part]
        attacking = [each.id for each in game.combat.attackers]
        favourite = chance.choice((attacking[0], chance.choice(attacking)))
        return [
            [each, chance.choice((favourite, favourite, chance.choice(attacking)))] for each in taking_part
        ]
