"""Playing moves on the oracle, and writing each down as a step of a case."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from mtg_conformance.auditing import statements
from mtg_conformance.auditing.answering import Answerer, Choice
from mtg_conformance.auditing.moves import (
    PLAYERS,
    Act,
    Advance,
    Check,
    Declare,
    Key,
    Move,
    Pairs,
    Policy,
    Ref,
    Resolve,
    Setting,
    Stuck,
    Thing,
)
from mtg_conformance.playing.declarations import STEP_OF
from mtg_conformance.terms import STEPS
from mtg_oracle import play
from mtg_oracle import vocabulary as v
from mtg_oracle.editions.switches import Edition
from mtg_oracle.errors import Illegal, NotSupported
from mtg_oracle.stack.announcement import Announcement
from mtg_oracle.stack.mana_abilities import is_mana_ability
from mtg_oracle.state.decisions import Decision
from mtg_oracle.state.game import Game, Note
from mtg_oracle.state.objects import Entity, GameObject, Piece, Player

Body = dict[str, Any]  # a step's mapping
CARD = "card"  # the key of the card that is audited
FILLER = "filler"  # of each card that a library has unless the case says otherwise
MADE = "made "  # and a number: of a token
ABILITY = "ability of "
FILLER_CARD = v.Card("Plains", (v.Face("Plains", "Basic Land - Plains"),))
_MOST_PASSES = 150


class Rehearsal:
    """If `contrary`, whatever the rules leave open goes the other way."""

    def __init__(
        self, setting: Setting, edition: Edition, reach: statements.Reach, contrary: bool = False
    ) -> None:
        self.script: list[Body] = []
        self.answerer = Answerer(self.find, self.key_of, self._rank, contrary)
        self.before_resolving: Callable[[GameObject], None] | None = None
        self.first_names: dict[Key, str] = {}  # of the tokens, which may transform
        self._contrary, self._heeds_pay = contrary, reach.heeds_pay
        self._objects: dict[Key, GameObject] = {}
        self._keys: dict[Piece, Key] = {}
        self._things: dict[Key, Thing] = {}
        self._choices: list[Choice] = []
        self._declaring: tuple[Declare, Body] | None = None
        self._unsettled: set[Player] = set()  # whose lands paid by themselves, when others could have
        players = [Player(name, name) for name in PLAYERS]
        self.players = {each.id: each for each in players}
        self.game = game = play.new_game(
            edition, players, self.players[setting.active], setting.step, self._decide
        )
        self._statements = statements.Statements(game, reach, self.key_of, setting)
        game.shuffle = self._shuffle  # type: ignore[method-assign]
        for player in players:
            for field, number in setting.players[player.id].items():
                set_number(player, field, number)
            self.fill_library(player, setting.library)
        placed = [(self.place(thing), 0) for thing in setting.things]
        for thing in setting.things:
            self._objects[thing.key].attached_to = self.find(thing.attached_to) if thing.attached_to else None
        play.finish_placing(game, placed)
        self.take_care(lambda: play.begin(game))
        if game.stack or self._choices or any(each.gone for each, _ in placed):
            raise Stuck("the position does not stand still")

    def fill_library(self, player: Player, number: int) -> None:
        for _ in range(number):
            play.place(self.game, Piece(FILLER, player, FILLER_CARD), "library", player)

    def place(self, thing: Thing) -> GameObject:
        player = self.players[thing.player]
        piece = Piece(thing.key, player, thing.card, "token" if thing.token else "card")
        member = play.place(self.game, piece, thing.zone, player)
        if thing.zone == "battlefield":
            printed = {"loyalty": member.base.loyalty, "defense": member.base.defense}
            counters = printed if thing.counters is None else thing.counters
            member.counters = {kind: number for kind, number in counters.items() if number}
            member.tapped, member.summoning_sick = thing.tapped, False
        elif thing.zone == "library":
            player.library.insert(thing.depth, player.library.pop())
        self._objects[thing.key], self._keys[piece], self._things[thing.key] = member, thing.key, thing
        return member

    def forget(self, key: Key) -> None:
        del self._objects[key], self._things[key]

    # Keys

    def find(self, key: Key) -> Entity | None:
        """As it is now, or last was."""
        if key.startswith(ABILITY):
            entries = (each for each in reversed(self.game.stack) if each.kind == "ability")
            return next((each for each in entries if self.key_of(each) == key), None)
        if (member := self._objects.get(key)) is None:
            return self.players.get(key)
        while member.gone and member.successor:
            member = self._objects[key] = member.successor
        return member

    def key_of(self, entity: Entity) -> Key:
        if isinstance(entity, Player) or entity.id == FILLER:
            return entity.id
        if entity.kind == "ability" and entity.context:
            return ABILITY + self.key_of(entity.context.source)
        if entity.piece not in self._keys:
            key = self._keys[entity.piece] = f"{MADE}{len(self._keys) - len(self._things)}"
            self._objects[key], self.first_names[key] = entity, entity.derived.name
        return self._keys[entity.piece]

    def _rank(self, entity: Entity) -> int:
        """0 for what a case can name without ado."""
        if isinstance(entity, Player):
            return 0
        thing = self._things.get(entity.id)
        return 2 if thing is None else int(thing.pays)

    def tokens(self) -> dict[Key, GameObject]:
        made = ((key, self.find(key)) for key in list(self._objects) if key not in self._things)
        return {key: each for key, each in made if isinstance(each, GameObject)}

    # Moves

    def take(self, move: Move, policy: Policy) -> bool:
        """Says whether an action was legal. Raises Stuck."""
        self.answerer.policy, self._choices = policy, []
        if isinstance(move, Check):
            if not (self.script and "expect" in self.script[-1]):
                self.script.append({"expect": self._expectation(move)})
            return True
        if self.game.result != "ongoing":
            if isinstance(move, Resolve):
                return True
            raise Stuck("the game is over")
        body: Body = self.take_care(lambda: self._move(move))
        if body:
            self.script.append(body | ({"choices": self._choices} if self._choices else {}))
        return not body.get("illegal")

    def take_care(self, action: Callable[[], Any]) -> Any:
        try:
            return action()
        except (NotSupported, RecursionError) as error:
            raise Stuck(str(error)) from None

    def _move(self, move: Act | Resolve | Advance | Declare) -> Body:
        game = self.game
        match move:
            case Act():
                return self._act(move)
            case Resolve():
                if not game.stack:
                    return {}
                top = game.stack[-1]
                self._pass_until(lambda _: top not in game.stack if move.what == "top" else not game.stack)
                return {"resolve": move.what}
            case Advance():
                self._pass_until(lambda steps: move.step in steps)
                if game.turn.step != move.step and game.result == "ongoing":
                    raise Stuck(f"nobody gets priority in {move.step}")
                return {"advance": move.step}
            case Declare():
                body: Body = {move.verb: self._declared(move.verb, ())}
                self._declaring = (move, body)
                self._pass_until(lambda steps: STEP_OF[move.verb] in steps)
                self._declaring = None
                return body

    def _pass_until(self, arrived: Callable[[Sequence[str]], bool]) -> None:
        game = self.game
        for _ in range(_MOST_PASSES):
            assert game.priority
            if self.before_resolving and game.stack and game.passed:
                self.before_resolving(game.stack[-1])
            game.trace.clear()
            before = (game.turn.number, game.turn.step)
            play.pass_priority(game, game.priority)
            self._follow(game.trace, named=False)
            if game.result != "ongoing" or arrived(_steps_entered(before, game)):
                return
        raise Stuck("the game does not move on")

    def _follow(self, notes: list[Note], named: bool) -> None:
        """Learn of new tokens, and of lands that paid without being `named`."""
        if len(notes) < 3 and not named:
            return
        for each in self.game.battlefield:
            if each.piece not in self._keys and each.id != FILLER:
                self.key_of(each)
        for note in notes:
            if note.rule == "turn":
                self._unsettled.discard(note.facts["player"])
            elif note.rule == "mana-ability" and not named and any(self._mana_sources(note.facts["player"])):
                self._unsettled.add(note.facts["player"])

    def _mana_sources(self, player: Player) -> Iterator[GameObject]:
        for each in self.game.battlefield:
            if each.controller is player and not each.tapped:
                abilities = (instance.ability for instance in each.now.abilities.activated)
                if any(is_mana_ability(self.game, it) for it in abilities):
                    yield each

    def _act(self, move: Act) -> Body:
        game, player = self.game, self.players[move.by]
        if game.priority is not player:
            if game.passed or not game.priority:
                raise Stuck("the player cannot get priority")
            play.pass_priority(game, game.priority)
        floating = +player.pool
        if move.pay and (player in self._unsettled or len(floating) > 1):
            raise Stuck("it is open which mana is left")
        subject, extras = self._present(move.subject), dict[str, Any](move.announced)
        slots = [list(map(self._present, slot)) for slot in move.targets]
        flat, pay = [each for slot in slots for each in slot], list(map(self._present, move.pay))
        body: Body = {move.verb: Ref(move.subject), **extras}
        if move.verb == "special":
            body = extras | {"card": Ref(move.subject)}
        if subject.controller is not player:
            body["by"] = Ref(move.by)
        if flat:
            named = [list(map(Ref, slot)) for slot in move.targets]
            if _has_conditional_target(subject):  # an engine may have just the slots that are in use (601.2c)
                named = list(filter(None, named))
            simple = len(named) == 1 or all(len(slot) == 1 for slot in named)
            body["targets"] = [each for slot in named for each in slot] if simple else named
        tapping = move.verb == "activate" and self._taps(subject, extras.get("ability", 1))
        aided = not all(self._things[key].pays for key in move.pay if key in self._things)
        if pay and (aided or set(self._mana_sources(player)) - {subject if tapping else None} != set(pay)):
            body["pay"] = list(map(Ref, move.pay))
            if not self._heeds_pay and len({each.name for each in self._mana_sources(player)}) > 1:
                raise Stuck("the engine would pay with lands of its own choice")
        announcement = Announcement(
            targets=flat,
            slots=slots if flat else None,
            x=extras.get("x"),
            modes=extras.get("modes"),
            divide=dict(zip(flat, extras["divide"], strict=True)) if "divide" in extras else None,
            half=extras.get("half"),
            costs=extras.get("costs", ()),
            pay=pay or None,
        )
        game.trace.clear()
        try:
            _take_action(game, move.verb, player, subject, extras, announcement)
        except Illegal:
            self._choices = [
                {"pick": list(map(Ref, wish.keys)), "optional": True}
                for wish in self.answerer.policy.wishes
                if wish.kind == "pick" and wish.exact
            ]
            return body | {"illegal": True}
        if pay and game.stack and not floating and any(player.pool.values()):
            raise Stuck("more was paid than it costs")
        self._follow(game.trace, named=bool(pay) or not game.stack)
        return body

    def _taps(self, source: GameObject, number: int) -> bool:
        abilities = source.now.abilities.activated[number - 1 : number]
        return any(isinstance(each.ability, v.Activated) and each.ability.cost.tap for each in abilities)

    def _present(self, key: Key) -> Any:
        found = self.find(key)
        if found is None or (isinstance(found, GameObject) and found.gone):
            raise Stuck("something that is needed is gone")
        return found

    # Decisions

    def _decide(self, decision: Decision) -> object:
        if decision.refused:
            raise Stuck(f"an answer to {decision.kind} is refused")
        if decision.kind in STEP_OF:
            return self._declare(decision)
        answer, choice = self.answerer.answer(decision)
        self._choices += [choice] if choice else []
        return answer

    def _declare(self, decision: Decision) -> object:
        if self._declaring is None or self._declaring[0].verb != decision.kind:
            return []
        move, body = self._declaring

        def objects(pairs: Pairs) -> list[tuple[Any, Any]]:
            return [(self._present(one), self._present(other)) for one, other in pairs]

        legal = {pairs: decision.legal(objects(pairs)) for pairs in (*move.choices, *move.tries)}
        chosen = next((pairs for pairs in move.choices if legal[pairs]), None)
        if chosen is None:
            raise Stuck(f"no legal {move.verb} was found")
        body[move.verb] = self._declared(move.verb, chosen)
        offered = dict.fromkeys((*move.choices[: move.choices.index(chosen)], *move.tries))
        if refusals := [self._declared(move.verb, pairs) for pairs in offered if not legal[pairs]]:
            body["refuse"] = refusals
        return objects(chosen)

    def _declared(self, verb: str, pairs: Pairs) -> Any:
        if verb == "attack":
            return [Ref(one) if other in PLAYERS else {Ref(one): Ref(other)} for one, other in pairs]
        blocks: dict[Key, list[Ref]] = {}
        for blocker, attacker in pairs:
            blocks.setdefault(blocker, []).append(Ref(attacker))
        return {Ref(blocker): some[0] if len(some) == 1 else some for blocker, some in blocks.items()}

    def _shuffle(self, cards: list[GameObject]) -> None:
        """The named cards end up on top, or else at the bottom."""
        self.answerer.was_free |= any(each.id != FILLER for each in cards)
        cards.sort(key=lambda each: each.id == FILLER)
        if self._contrary:
            cards.reverse()

    def _expectation(self, check: Check) -> Body:
        things: dict[Key, Any] = {key: self.find(key) for key in self._things}
        lands = [things.pop(key) for key, thing in self._things.items() if thing.pays]
        tokens = [each for each in self.tokens().values() if each.piece.nature == "token"]
        in_full = CARD if check.printed and CARD in things else None
        return self._statements.expectation(things, lands, tokens, self._unsettled, in_full)


def _has_conditional_target(subject: GameObject) -> bool:
    faces = subject.piece.card.faces if subject.piece.card else ()
    return any(isinstance(term, v.Slot) and term.condition for term in v.walk(faces))


def _steps_entered(before: tuple[int, str], game: Game) -> Sequence[str]:
    """With those that were skipped, as the runner counts them."""
    old, new = STEPS.index(before[1]), STEPS.index(game.turn.step)
    if game.turn.number != before[0]:
        return STEPS[old + 1 :] + STEPS[: new + 1]
    return STEPS[old + 1 : new + 1] or [note.facts["step"] for note in game.trace if note.rule == "step"][-1:]


def _take_action(
    game: Game, verb: str, player: Player, subject: GameObject, extras: Body, announcement: Announcement
) -> None:
    if verb == "cast":
        play.cast(game, player, subject, announcement)
    elif verb == "activate":
        play.activate(game, player, subject, extras.get("ability", 1), announcement)
    elif verb == "play":
        play.play_land(game, player, subject, announcement.half)
    elif verb == "special":
        play.special_action(game, player, extras["special"], subject, announcement)
    else:
        play.turn_face_up(game, player, subject, announcement)


def set_number(player: Player, field: str, number: int) -> None:
    """Life, speed, or a kind of counter."""
    if field in ("life", "speed"):
        setattr(player, field, number)
    else:
        player.counters[field] = number
