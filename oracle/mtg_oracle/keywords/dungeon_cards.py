"""The dungeons, which every player has outside the game and no card file holds (309.2)."""

from dataclasses import dataclass

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.phrases.tokens import TREASURE
from mtg_oracle.keywords.actions.goad import Goad
from mtg_oracle.keywords.shorthand import CREATURES


@dataclass(frozen=True)
class Room:
    ability: v.Triggered
    leads_to: tuple[str, ...]


def _room(*effects: v.Effect, target: v.Filter | None = None, to: str = "") -> Room:
    ability = v.Triggered(effects, (v.Slot(target),) if target else (), zone="command")
    return Room(ability, tuple(to.split(" / ")) if to else ())


def _creatures(kind: str, pt: str, color: str, *keywords: str, amount: int = 1) -> v.Effect:
    face = v.Face(kind, f"Creature - {kind}", pt=pt, colors=(color,), keywords=keywords)
    return v.CreateToken(face, amount=amount)


def _toll(cost: v.Cost) -> v.Effect:
    return v.ForEach("players", (v.May(cost=cost, otherwise=(v.LoseLife(2, "each"),), who="each"),))


_TREASURE = v.CreateToken(TREASURE)
_OFFERINGS = ("Creature", "Artifact", "Land")
_ATROPAL = v.Face(
    "The Atropal", "Legendary Creature - God Horror", pt="4/4", colors=("black",), keywords=("deathtouch",)
)
UNDERCITY = "Undercity"

# The topmost room comes first.
DUNGEONS: dict[str, dict[str, Room]] = {
    "Lost Mine of Phandelver": {
        "Cave Entrance": _room(v.Scry(), to="Goblin Lair / Mine Tunnels"),
        "Goblin Lair": _room(_creatures("Goblin", "1/1", "red"), to="Storeroom / Dark Pool"),
        "Mine Tunnels": _room(_TREASURE, to="Dark Pool / Fungi Cavern"),
        "Storeroom": _room(v.PutCounters("+1/+1", on=v.Target()), target=CREATURES, to="Temple of Dumathoin"),
        "Dark Pool": _room(v.LoseLife(1, "opponents"), v.GainLife(1), to="Temple of Dumathoin"),
        "Fungi Cavern": _room(
            v.Apply(v.Target(), (v.Modify(-4),), "your_next_turn"), target=CREATURES, to="Temple of Dumathoin"
        ),
        "Temple of Dumathoin": _room(v.Draw()),
    },
    "Tomb of Annihilation": {
        "Trapped Entry": _room(v.LoseLife(1, "players"), to="Veils of Fear / Oubliette"),
        "Veils of Fear": _room(
            _toll(v.Cost(discard=v.Choose(v.Filter(zone="hand", owner="each"), by="each"))),
            to="Sandfall Cell",
        ),
        "Sandfall Cell": _room(
            _toll(v.Cost(sacrifice=v.Choose(v.Filter(any=_OFFERINGS), by="each"))),
            to="Cradle of the Death God",
        ),
        "Oubliette": _room(
            v.Discard(),
            *(v.Sacrifice(v.Choose(v.Filter((kind,), controller="you"))) for kind in _OFFERINGS),
            to="Cradle of the Death God",
        ),
        "Cradle of the Death God": _room(v.CreateToken(_ATROPAL)),
    },
    "Dungeon of the Mad Mage": {
        "Yawning Portal": _room(v.GainLife(1), to="Dungeon Level"),
        "Dungeon Level": _room(v.Scry(), to="Goblin Bazaar / Twisted Caverns"),
        "Goblin Bazaar": _room(_TREASURE, to="Lost Level"),
        "Twisted Caverns": _room(
            v.Impose(v.Rule("cant_attack", v.Target()), "your_next_turn"), target=CREATURES, to="Lost Level"
        ),
        "Lost Level": _room(v.Scry(2), to="Runestone Caverns / Muiral's Graveyard"),
        "Runestone Caverns": _room(
            v.Move(v.TopOf(count=2), "exile"),
            v.Remember("result"),
            v.Impose(v.Permit("remembered"), "forever"),
            to="Deep Mines",
        ),
        "Muiral's Graveyard": _room(_creatures("Skeleton", "1/1", "black", amount=2), to="Deep Mines"),
        "Deep Mines": _room(v.Scry(3), to="Mad Wizard's Lair"),
        "Mad Wizard's Lair": _room(
            v.Draw(3), v.Remember("result"), v.Cast(v.Choose("remembered", up_to=True), optional=False)
        ),
    },
    UNDERCITY: {
        "Secret Entrance": _room(
            v.Search(v.Filter(("Basic", "Land"), zone="library")),
            v.Move("result", "hand"),
            v.Shuffle(),
            to="Forge / Lost Well",
        ),
        "Forge": _room(v.PutCounters("+1/+1", 2, v.Target()), target=CREATURES, to="Trap! / Arena"),
        "Lost Well": _room(v.Scry(2), to="Arena / Stash"),
        "Trap!": _room(v.LoseLife(5, v.Target()), target=v.Filter(("player",)), to="Archives"),
        "Arena": _room(Goad(v.Target()), target=CREATURES, to="Archives / Catacombs"),
        "Stash": _room(_TREASURE, to="Catacombs"),
        "Archives": _room(v.Draw(), to="Throne of the Dead Three"),
        "Catacombs": _room(_creatures("Skeleton", "4/1", "black", "menace"), to="Throne of the Dead Three"),
        "Throne of the Dead Three": _room(
            v.Move(
                v.Choose(v.Fitting(v.TopOf(count=10), CREATURES)),
                "battlefield",
                counters=(v.Counters("+1/+1", 3),),
            ),
            v.Apply("result", (v.Grant(("hexproof",)),), "your_next_turn"),
            v.Shuffle(),
        ),
    },
}
