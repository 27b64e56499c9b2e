"""The words of type lines, the colours, and the kinds of keyword counter (105, 122, 205)."""

from typing import get_args

from mtg_oracle.vocabulary.nouns import State, Zone


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


COLOR_OF = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
COLORS = tuple(COLOR_OF.values())
MANA_OF_LAND = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}
STATES = frozenset(get_args(State))
ZONES: tuple[Zone, ...] = get_args(Zone)

SUPERTYPES = _words("Basic Legendary Ongoing Snow World")
PERMANENT_TYPES = _words("Artifact Battle Creature Enchantment Land Planeswalker")
CARD_TYPES = PERMANENT_TYPES | _words("Instant Kindred Scheme Sorcery")
COMMAND_ZONE_TYPES = _words("Conspiracy Scheme Vanguard")  # they never leave it

EVERY_CREATURE_TYPE = "every creature type"
_SPELL_TYPES = _words("Adventure Arcane Lesson Omen Trap")
# 205.3g to 205.3q. Any other subtype is a creature type.
SUBTYPES_OF = {
    "Artifact": _words(
        """Attraction Blood Bobblehead Book Clue Communicator Contraption Equipment Food Fortification Gold
        Heartwood Incubator Infinity Junk Lander Map Mutagen Powerstone Spacecraft Stone Treasure Vehicle
        Vibranium"""
    ),
    "Enchantment": _words("Aura Background Cartouche Case Class Curse Plan Role Room Rune Saga Shard Shrine"),
    "Land": _words(
        """Cave Desert Forest Gate Island Lair Locus Mine Mountain Plains Planet Power-Plant Sphere Swamp
        Tower Town Urza's"""
    ),
    "Planeswalker": _words(
        """Ajani Aminatou Angrath Arlinn Ashiok Bahamut Basri Bolas Calix Chandra Comet Dack Dakkon Daretti
        Davriel Dellian Dihada Domri Dovin Ellywick Elminster Elspeth Estrid Freyalise Garruk Gideon Grist
        Guff Huatli Jace Jared Jaya Jeska Kaito Karn Kasmina Kaya Kiora Koth Liliana Lolth Lukka Minsc
        Mordenkainen Nahiri Narset Niko Nissa Nixilis Oko Quintorius Ral Rowan Saheeli Samut Sarkhan Serra
        Sivitri Sorin Szat Tamiyo Tasha Teferi Teyo Tezzeret Tibalt Tyvar Ugin Urza Venser Vivien Vraska
        Vronos Will Windgrace Wrenn Xenagos Yanggu Yanling Zariel
        Arzakon Dyfed Feroz Greensleeves Sifa Thomil Worzel"""
    ),
    "Instant": _SPELL_TYPES,
    "Sorcery": _SPELL_TYPES,
    "Battle": _words("Siege"),
}
_SORT_OF = {
    **{subtype: card_type for card_type, subtypes in SUBTYPES_OF.items() for subtype in subtypes},
    **dict.fromkeys(CARD_TYPES | COMMAND_ZONE_TYPES, "card type"),
    **dict.fromkeys(SUPERTYPES, "supertype"),
}


def name_word(name: str) -> str:
    """The quality of having a name, which takes the place of "chosen name" once that is chosen."""
    return f"«{name}»"


def sort_of(word: str) -> str:
    """Whether a type line's word is a "supertype" or a "card type", or else the card type it belongs to."""
    return _SORT_OF.get(word, "Creature")


# 122.1b
KEYWORD_COUNTERS = {"double strike", "first strike"} | _words(
    """deathtouch decayed exalted flying haste hexproof indestructible lifelink menace reach shadow trample
    vigilance"""
)
