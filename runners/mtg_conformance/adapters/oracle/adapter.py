"""The adapter's four calls."""

from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from mtg_conformance import __version__
from mtg_conformance.adapters.oracle import designations
from mtg_conformance.adapters.oracle.cards import oracle_card
from mtg_conformance.adapters.oracle.observing import Observer
from mtg_conformance.adapters.oracle.placing import set_up
from mtg_conformance.adapters.oracle.questions import entities, question_for, understood
from mtg_conformance.cards import CardSource
from mtg_conformance.protocol import (
    PROTOCOL_VERSION,
    Action,
    Ask,
    Card,
    Description,
    Id,
    Observation,
    Performed,
    Position,
    Refused,
    Unsupported,
)
from mtg_conformance.terms import ALL_KEYWORDS, FEATURES, KEYWORDS
from mtg_oracle import play, vocabulary
from mtg_oracle.cards.keyword_index import is_keyword
from mtg_oracle.editions.switches import EDITIONS, Edition
from mtg_oracle.errors import Illegal, NotSupported
from mtg_oracle.stack.announcement import Announcement
from mtg_oracle.state.decisions import Decision
from mtg_oracle.state.game import Game, Note
from mtg_oracle.state.objects import Entity, GameObject, Player


class OracleAdapter:
    """`cards` is a card file, for the cards that the runner sends by name alone."""

    editions: Mapping[str, Edition] = EDITIONS
    listener: Callable[[Game, Note], None] | None = None  # hears each line of the trace as it happens

    game: Game
    _observer: Observer
    _ask: Ask

    def __init__(self, cards: Path | None = None) -> None:
        self._cards = CardSource(cards)

    def describe(self) -> Description:
        return Description(
            name="oracle",
            version=__version__,
            protocol=PROTOCOL_VERSION,
            editions=list(self.editions),
            features=list(FEATURES),
            designations=[*designations.OF_PLAYERS, *designations.of_objects()],
            keywords=list(_keywords()),
            cards=self._cards.names(),
        )

    def place(self, position: Position) -> Observation:
        try:
            self.game = set_up(position, self.editions[position["edition"]], self._decide, self._card)
        except NotSupported as error:
            raise Unsupported(str(error)) from None
        self.game.listener = self.listener
        self._observer = Observer(self.game)
        return self._observer.observe()

    def act(self, action: Action, ask: Ask) -> Observation | Refused:
        self._ask = ask
        self.game.trace.clear()
        try:
            _take(self.game, action)
            observation = self._observer.observe()
        except Illegal as error:
            return Refused(str(error))
        except NotSupported as error:
            raise Unsupported(str(error)) from None
        except RecursionError:
            raise Unsupported("effects are nested too deeply to follow") from None
        observation["sba_rounds"] = _sba_rounds(self.game)
        return observation

    def close(self) -> None:
        """There is nothing to release."""

    def _card(self, card: Card) -> vocabulary.Card:
        try:
            return oracle_card(card if card["faces"] else self._cards.find(card["name"]) or card)
        except NotSupported as error:
            raise Unsupported(f"{card['name']}: {error}", card["name"]) from None

    def _decide(self, decision: Decision) -> object:
        while True:
            question = question_for(decision)
            question["board"] = self._observer.observe()
            if (answer := understood(self.game, decision, self._ask(question))) is not None:
                return answer
            decision.refused = True


@cache
def _keywords() -> tuple[str, ...]:
    return tuple(each for each in ALL_KEYWORDS if each in KEYWORDS or is_keyword(each))


def _take(game: Game, action: Action) -> None:
    kind = action["kind"]
    if kind == "begin":
        play.begin(game)
        return
    player = next((each for each in game.players if each.id == action["player"]), None)
    if player is None:
        raise Illegal("there is no such player")
    if kind == "pass":
        play.pass_priority(game, player)
    elif kind == "concede":
        play.concede(game, player)
    else:
        _take_with_object(game, player, action)


def _take_with_object(game: Game, player: Player, action: Action) -> None:
    known = entities(game)

    def named(wanted: Id) -> Any:
        if wanted not in known:
            raise Illegal("it names something that no longer exists")
        return known[wanted]

    subject: Entity = named(action["object"])
    if not isinstance(subject, GameObject):
        raise Illegal("a player is not a card")
    announcement = Announcement(
        targets=list(map(named, action["targets"])) if "targets" in action else None,
        slots=[list(map(named, slot)) for slot in action["slots"]] if "slots" in action else None,
        x=action.get("x"),
        modes=action.get("modes"),
        divide={named(key): share for key, share in action["divide"].items()} if "divide" in action else None,
        half=action.get("half"),
        costs=action.get("costs", ()),
        pay=list(map(named, action["pay"])) if "pay" in action else None,
    )
    match action["kind"]:
        case "cast":
            play.cast(game, player, subject, announcement)
        case "activate":
            play.activate(game, player, subject, action.get("ability", 1), announcement)
        case "play":
            play.play_land(game, player, subject, announcement.half)
        case "turn_face_up":
            play.turn_face_up(game, player, subject, announcement)
        case "special":
            play.special_action(game, player, action["name"], subject, announcement)
        case kind:
            raise NotSupported(f"the action {kind!r} is not known")


def _sba_rounds(game: Game) -> list[list[Performed]]:
    rounds = (note.facts["actions"] for note in game.trace if note.rule == "state-based-actions")
    return [[_performed(each.name, each.subject) for each in actions] for actions in rounds]


def _performed(action: str, subject: Entity) -> Performed:
    performed = Performed(action=action, id=subject.id)
    if isinstance(subject, GameObject):
        performed["name"] = subject.derived.name
    return performed
