"""Setting up a position in the oracle."""

from collections.abc import Callable
from typing import Literal

from mtg_conformance.adapters.oracle import designations
from mtg_conformance.protocol import Card, PlacedObject, PlacedPlayer, Position, Sticker
from mtg_oracle import play, vocabulary
from mtg_oracle.editions.switches import Edition
from mtg_oracle.errors import NotSupported
from mtg_oracle.events import emblems
from mtg_oracle.events.damage import CommanderDamage
from mtg_oracle.events.day_and_night import DayAndNight
from mtg_oracle.queries import teams
from mtg_oracle.queries.qualities import ChosenName
from mtg_oracle.state import mana
from mtg_oracle.state.decisions import DecisionCallback
from mtg_oracle.state.game import Game, StartingLife
from mtg_oracle.state.objects import Entity, GameObject, Piece, Player

_STARTING_LIFE = {"commander": 40, "archenemy": None, "vanguard": None}  # 103.4


def set_up(
    position: Position,
    edition: Edition,
    decide: DecisionCallback,
    card_for: Callable[[Card], vocabulary.Card],
) -> Game:
    players = {each["id"]: _player(each) for each in position["players"]}
    game = play.new_game(
        edition, list(players.values()), players[position["active"]], position["step"], decide
    )
    game.state(DayAndNight).time = position.get("time")
    game.options.range_of_influence = position.get("range_of_influence")
    game.options.attack_multiple_players = position.get("attack_multiple_players", True)
    game.options.commander = position.get("variant") == "commander"
    placed = [(_place(game, each, card_for(each["card"]), players), each) for each in position["objects"]]
    hosts: dict[str, Entity] = {**players, **{member.id: member for member, _ in placed}}
    for member, given in placed:
        if given["attached_to"] is not None:
            member.attached_to = hosts[given["attached_to"]]
        if "designations" in given:
            designations.place(designations.of_objects(), game, member, given["designations"])
    for seat in position["players"]:
        designations.place(designations.OF_PLAYERS, game, players[seat["id"]], seat.get("designations", {}))
        for card in map(card_for, seat.get("emblems", ())):
            emblems.create(game, players[seat["id"]], _emblem_of(card), card.name)
    if position.get("variant") == "archenemy":
        teams.team_up_against_archenemy(game)
    if position.get("variant") in _STARTING_LIFE:
        game.state(StartingLife).totals = dict.fromkeys(game.players, _STARTING_LIFE[position["variant"]])
    play.finish_placing(game, [(member, given["timestamp"]) for member, given in placed])
    if position.get("first_turn"):
        play.rewind_to_first_turn(game)
    return game


def _player(given: PlacedPlayer) -> Player:
    player = Player(
        given["id"],
        given["name"],
        given["life"],
        counters=given.get("counters", {}) | ({"poison": given["poison"]} if given["poison"] else {}),
        pool=mana.plain(given["mana"]),
        speed=given.get("speed", 0),
    )
    player.state(CommanderDamage).taken.update(given.get("commander_damage"))
    return player


def _emblem_of(card: vocabulary.Card) -> vocabulary.GetEmblem:
    terms = (term for face in card.faces for term in vocabulary.walk(face.abilities))
    made = {term for term in terms if isinstance(term, vocabulary.GetEmblem)}
    if len(made) != 1:
        raise NotSupported(f"{card.name} makes {'several emblems' if made else 'no emblem'}")
    return made.pop()


def _sticker(given: Sticker) -> tuple[vocabulary.Change, ...]:
    """123.7, 123.8"""
    if "keywords" in given:
        return (vocabulary.Grant(tuple(given["keywords"])),)
    return (vocabulary.SetSize(given["power"], given["toughness"]),)


def _place(game: Game, given: PlacedObject, card: vocabulary.Card, players: dict[str, Player]) -> GameObject:
    nature: Literal["token", "card"] = "token" if given["token"] else "card"
    piece = Piece(given["id"], players[given["owner"]], card, nature, commander=given.get("commander", False))
    face_up = given.get("face_up", given["zone"] != "command" or "Scheme" not in card.faces[0].type)
    stickers = list(map(_sticker, given["stickers"])) if "stickers" in given else ()
    member = play.place(game, piece, given["zone"], players[given["controller"]], not face_up, stickers)
    if "chosen_name" in given:
        member.state(ChosenName).name = given["chosen_name"]
    if given["counters"]:
        member.counters = {kind: count for kind, count in given["counters"].items() if count}
    if member.zone == "battlefield":
        member.tapped, member.damage = given["tapped"], given["damage"]
        member.summoning_sick = given["summoning_sick"]
        member.protector = players.get(given.get("protector", ""))
        if not given["card"]["faces"] and not given["counters"]:  # the runner knows no printed number
            printed = {"loyalty": member.base.loyalty, "defense": member.base.defense}
            member.counters = {kind: count for kind, count in printed.items() if count}
    return member
