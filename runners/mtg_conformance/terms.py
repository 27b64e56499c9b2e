"""The closed lists of words that cases, adapters and reports share."""

from collections.abc import Mapping
from typing import Any

# A year, or a year and a month. They are text, and as text they sort by age.
EDITIONS = ("2000", "2003", "2014", "2019", "2026", "2026-11")

STEPS = (
    "upkeep",
    "draw",
    "main1",
    "begin_combat",
    "declare_attackers",
    "declare_blockers",
    "first_strike_damage",
    "combat_damage",
    "end_combat",
    "main2",
    "end",
    "cleanup",
)

ZONES = ("battlefield", "hand", "graveyard", "exile", "command", "library", "sideboard", "stack")

COLORS = ("white", "blue", "black", "red", "green")

SUPERTYPES = ("Basic", "Legendary", "Ongoing", "Snow", "World")

CARD_TYPES = (
    *("Artifact", "Battle", "Conspiracy", "Creature", "Dungeon", "Enchantment", "Instant", "Kindred"),
    *("Land", "Phenomenon", "Plane", "Planeswalker", "Scheme", "Sorcery", "Tribal", "Vanguard"),
)

# It stands in `subtypes` for a list that grows with every set, and then no case can check them.
EVERY_CREATURE_TYPE = "every creature type"

_LANDWALKS = ("plainswalk", "islandwalk", "swampwalk", "mountainwalk", "forestwalk")

# The keywords that an adapter reports unless it gives a list of its own. This list never grows.
# "protection" is reported for protection from anything, beside the colour's own entry.
KEYWORDS = (
    *("banding", "changeling", "deathtouch", "defender", "double strike", "exalted", "fear", "first strike"),
    *("flanking", "flash", "flying", "haste", "hexproof", "horsemanship", "indestructible", "infect"),
    *("intimidate", "lifelink", "menace", "persist", "phasing", "protection", "prowess", "reach", "shadow"),
    *("shroud", "skulk", "trample", "undying", "vigilance", "ward", "wither"),
    *_LANDWALKS,
    *(f"protection from {color}" for color in COLORS),
)

# The other keyword abilities of 702, with the variants that its subrules name.
_OTHER_KEYWORDS = """
    absorb, affinity, afflict, afterlife, aftermath, amplify, annihilator, ascend, assist, aura swap,
    awaken, backup, bands with other, bargain, battle cry, beam me up, bestow, blitz, bloodthirst, boast,
    bushido, buyback, cascade, casualty, champion, choose a background, cipher, cleave,
    commander ninjutsu, companion, compleated, conspire, convoke, craft, crew, cumulative upkeep, cycling,
    dash, daybound, decayed, delve, demonstrate, dethrone, devoid, devour, disguise, disturb,
    doctor's companion, double agenda, dredge, echo, embalm, emerge, enchant, encore, enlist, entwine,
    epic, equip, escalate, escape, eternalize, evoke, evolve, exhaust, exploit, extort, fabricate, fading,
    firebending, flashback, for mirrodin, forecast, foretell, fortify, freerunning, frenzy,
    friends forever, fuse, gift, graft, gravestorm, harmonize, haunt, hexproof from, hidden agenda,
    hideaway, impending, improvise, increment, infinity, ingest, job select, jump-start, kicker, landwalk,
    level up, living metal, living weapon, madness, max speed, mayhem, megamorph, melee, mentor, miracle,
    mobilize, modular, more than meets the eye, morph, multikicker, mutate, myriad, nightbound, ninjutsu,
    offering, offspring, outlast, overload, paradigm, partner, partner with, plot, poisonous, power-up,
    prototype, provoke, prowl, rampage, ravenous, read ahead, rebound, reconfigure, recover, reinforce,
    renown, replicate, retrace, riot, ripple, saddle, scavenge, sneak, solved, soulbond, soulshift,
    space sculptor, spectacle, splice, split second, spree, squad, start your engines, station, storied,
    storm, sunburst, surge, suspend, teamwork, tiered, toxic, training, trample over planeswalkers,
    transfigure, transmute, tribute, typecycling, umbra armor, undaunted, unearth, unleash, vanishing,
    visit, warp, web-slinging
"""
ALL_KEYWORDS = (*KEYWORDS, *(each.strip() for each in _OTHER_KEYWORDS.split(",")))

STATE_BASED_ACTIONS = (
    *("no-life", "empty-library", "poison", "token-ceases", "copy-ceases", "zero-toughness"),
    *("lethal-damage", "deathtouch", "no-loyalty", "planeswalker-uniqueness", "legend-rule", "world-rule"),
    *(
        "aura-falls",
        "unattach",
        "counters-cancel",
        "counter-limit",
        "saga-ends",
        "dungeon-ends",
        "no-defense",
    ),
    *("battle-protector", "role-rule", "start-speed", "commander-damage", "commander-returns"),
    "scheme-returns",
)

# What a case may need of an engine. A case is played only on an adapter that declares all that it needs.
FEATURES = {
    "pass": "passing priority, and with it the steps of the turn",
    "cast": "casting spells",
    "activate": "activating abilities",
    "play": "playing lands",
    "concede": "conceding",
    "attack": "declaring attackers",
    "block": "declaring blockers",
    "turn-face-up": "turning a face-down permanent face up",
    "choices": "asking the runner about the players' other decisions",
    "tokens": "tokens in the position",
    "counters": "counters in the position",
    "attachments": "attached permanents in the position",
    "timestamps": "permanents of a given age in the position",
    "simultaneous-timestamps": "permanents in the position that entered together",
    "mana-pool": "mana in a pool in the position",
    "multiplayer": "three or more players",
    "invented-cards": "cards that the case makes up, given by rules text",
    "structured-abilities": "cards that the case makes up, given as the card schema's abilities",
    "battles": "a battle's protector in the position",
    "speed": "a player's speed in the position",
    "commander": "the Commander variant",
    "archenemy": "the Archenemy variant",
    "vanguard": "the Vanguard variant",
    "conspiracy": "conspiracies in the command zone",
    "stickers": "stickers in the position",
    "first-turn": "starting with the untap step of the game's first turn",
    "day-and-night": "a position in which it is day or night",
    "bands": "attacking in bands",
    "one-defender": "a multiplayer game without the attack multiple players option",
    "range-of-influence": "the limited range of influence option",
    "player-counters": "a player's counters other than poison in the position",
    "trigger-order": "ordering two triggers of one source",
    "payment-help": "paying with convoke, improvise or delve, by what the action names",
    "phyrexian-life": "naming no source, so that life pays for Phyrexian symbols",
    "special-actions": "special actions such as foretelling",
    "chance": "being told how coins, dice and random choices fall",
    "naming-cards": "asking for a card name",
    "named-options": "asking for one of a card's named options",
    "designations": "placing and reporting the designations that it lists",
    "emblems": "placing and reporting emblems",
    "sideboard": "cards outside the game in the position",
    "library-order": "reporting each library top first",
}


def held(designations: Mapping[str, Any]) -> dict[str, Any]:
    """Designations without those that say there is none: false, 0, nothing, and the first level (716.2d)."""
    return {name: value for name, value in designations.items() if value and (name, value) != ("level", 1)}
