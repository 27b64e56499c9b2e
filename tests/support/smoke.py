"""Put one card through its paces on the oracle alone: play it, use each ability, and let two turns go by."""

from contextlib import suppress
from functools import cache
from random import Random

from mtg_conformance.adapters.oracle.cards import oracle_card
from mtg_conformance.cards import pool
from mtg_oracle import play
from mtg_oracle import vocabulary as v
from mtg_oracle.cards.definitions import load_card
from mtg_oracle.editions.switches import TODAY
from mtg_oracle.errors import Illegal, NotSupported
from mtg_oracle.stack import mana_abilities, stacking_triggers
from mtg_oracle.stack.announcement import Announcement
from mtg_oracle.state import mana
from mtg_oracle.state.context import Context, Trigger
from mtg_oracle.state.objects import Piece, Player
from mtg_oracle.vocabulary.words import COMMAND_ZONE_TYPES

_BYSTANDERS = ("Grizzly Bears", "Serra Angel", "Ornithopter", "Glorious Anthem", "Forest", "Island")
_MOST_ATTEMPTS = 300


class Stuck(Exception):
    """Random answers found no legal one."""


class Smoke:
    def __init__(self, card):
        self.card = card
        self.chance = Random(card.name)
        self.attempts = 0
        self.log = []  # what was done, with the random answers left out
        self.you, self.other = players = [Player("p1", "alice"), Player("p2", "bob")]
        self.game = play.new_game(TODAY, players, self.you, "main1", self.answer)
        self.placed = []
        for player in players:
            for zone in ("battlefield", "graveyard", "hand", "library", "library"):
                for name in _BYSTANDERS + ("Shock", "Divination") * (zone != "battlefield"):
                    self.place(_bundled(name), zone, player)
        self.subject = self.place(
            card, "hand" if COMMAND_ZONE_TYPES.isdisjoint(card.faces[0].type.split()) else "command", self.you
        )
        play.finish_placing(self.game, [(each, 0) for each in self.placed])

    def place(self, card, zone, player):
        piece = Piece(f"c{len(self.placed)}", player, card)
        self.placed.append(play.place(self.game, piece, zone, player))
        return self.placed[-1]

    def answer(self, decision):
        chance, options = self.chance, list(decision.options or ())
        self.attempts = self.attempts + 1 if decision.refused else 0
        if self.attempts > _MOST_ATTEMPTS:
            raise Stuck(decision.kind)
        if decision.default is not None:
            return decision.default
        match decision.kind:
            case "may":
                return chance.random() < 0.8
            case "number":
                return chance.randint(0, 1) if decision.refused else 2
            case "die":
                return chance.randint(decision.least, decision.most)
            case "name":
                return (
                    chance.choice(self.placed).base.name.split(" // ")[0] if chance.random() < 0.7 else "Ox"
                )
            case "color" | "type" | "coin" | "option":
                return chance.choice(options or ["Bear", "Elf"])
            case "assign":
                return (
                    dict.fromkeys(options[1:], 1) | {options[0]: decision.amount - len(options) + 1}
                    if chance.random() < 0.5
                    else {chance.choice(options): decision.amount}
                )
            case "attack" | "block":
                against = (
                    [self.game.after(decision.by)]
                    if decision.kind == "attack"
                    else list(self.game.combat.attackers)
                )
                share = chance.choice((0, 0.6, 1))
                return [(each, chance.choice(against)) for each in options if chance.random() < share]
        size = chance.randint(min(decision.least, len(options)), min(decision.most, len(options)))
        return chance.sample(options, size)

    def attempt(self, action, *arguments):
        """With all the mana that it could want. Says whether it was legal."""
        if self.game.result != "ongoing" or self.game.priority is not self.you:
            return False
        self.you.pool.update({mana.Mana(letter, snow=True): 16 for letter in mana.TYPES})
        try:
            action(self.game, self.you, *arguments)
        except Illegal:
            return False
        finally:
            self.you.pool.clear()
        return True

    def settle(self):
        for _ in range(400):
            if self.game.result != "ongoing" or not self.game.stack:
                return
            play.pass_priority(self.game, self.game.priority)

    def current(self):
        found = self.subject
        while found.successor:
            found = found.successor
        return found

    def run(self):
        play.begin(self.game)
        half = self.card.faces[0].name if self.card.layout == "split" else None
        if self.subject.zone == "hand":
            self.put_into_play(half)
        for number, held in enumerate(self.current().now.abilities.activated, 1):
            self.use(number, held.ability)
        with suppress(Stuck):
            while (
                self.game.result == "ongoing"
                and (self.game.turn.number < 2 or self.game.turn.step != "main2")
                and self.game.turn.number < 4
            ):
                play.pass_priority(self.game, self.game.priority)
                self.settle()
                if self.game.stack:  # an optional loop that the answers keep going
                    break
        return self

    def put_into_play(self, half):
        if self.subject.is_a("Land"):
            played = self.attempt(play.play_land, self.subject)
        else:
            played = self.attempt(play.cast, self.subject, Announcement(half=half))
            if not played and self.attempt(
                play.cast,
                self.place(
                    _bundled("Divination" if len(self.card.name) % 2 else "Grizzly Bears"), "hand", self.you
                ),
                Announcement(),
            ):
                played = self.attempt(play.cast, self.subject, Announcement(half=half))
        self.log.append("played" if played else "refused")
        if not played:
            self.force(
                next((each for each in self.card.faces[0].abilities if isinstance(each, v.Spell)), None)
            )
        self.settle()

    def use(self, number, ability):
        source = self.current()
        if source.zone != ability.zone:
            source = self.place(self.card, ability.zone, self.you)
            self.game.touch()
        source.tapped, source.summoning_sick, source.used = ability.cost.untap, False, None
        for counters in filter(
            None, [ability.cost.remove_counters, ability.cost.loyalty and v.Counters("loyalty")]
        ):
            source.counters[counters.counter] = 20
        self.you.counters["energy"] = 20
        used = self.attempt(play.activate, source, number, Announcement())
        self.log.append("activated" if used else "refused")
        if not used and not mana_abilities.is_mana_ability(self.game, ability):
            self.force(ability, source)
        self.settle()

    def force(self, instructions, source=None):
        """What cannot be paid for or aimed here is put on the stack all the same, with no targets."""
        if self.game.result != "ongoing":
            return
        if instructions is None:
            self.subject = self.place(self.card, "battlefield", self.you)
            self.game.touch()
            return
        effects = instructions.effects + tuple(each for mode in instructions.modes for each in mode.effects)
        stacking_triggers.stack(
            self.game, Trigger(v.Triggered(effects), Context(self.game, source or self.subject, self.you))
        )

    def outcome(self):
        """All that can be seen of the game, to hold two definitions of a card against each other."""
        zones = ("battlefield", "graveyard", "exile", "hand")
        objects = [
            (
                zone,
                each.name,
                each.controller.id,
                each.now.power,
                each.now.toughness,
                each.now.types,
                each.counters,
            )
            for zone in zones
            for each in self.game.zone(zone)
        ]
        return self.log, objects, [(player.life, player.left) for player in self.game.players]


@cache
def _bundled(name):
    return load_card(pool.bundled_definition(name))


def lives(card):  # here, since a worker process that is not forked cannot import a test module
    """None if it is unsupported, and otherwise what went wrong, if anything."""
    try:
        read = oracle_card(card, bundled=False)
    except NotSupported:
        return None
    try:
        with suppress(NotSupported):  # a limit of the oracle's, which it reports as such
            Smoke(read).run()
    except Exception as error:
        return f"{card['name']}: {error!r}"
    return ""
