"""Where rules meet."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Theme:
    """The roles to deal, a card for each. A role is a word of `Known.roles`, or several joined by "&"."""

    active: str = ""  # on the active player's battlefield; an Aura or Equipment goes on the first creature
    anywhere: str = ""  # on either battlefield
    hands: str = ""
    moment: str = "main1"  # the step that the players keep their instants for
    combat: float = 0.15  # how much they like to attack
    low_life: float = 0.15
    responses: float = 0.35  # how often a player acts while the stack is not empty

    def roles(self, part: str) -> list[str]:
        return [role.strip() for role in getattr(self, part).split(",") if role]


_BLOCKS, _STRIKE = "declare_blockers", "first_strike_damage"
_BOUNCE, _BLINK, _BURN = "to hand&Instant", "to exile&to battlefield&Instant", "DealDamage&Instant"

THEMES = (
    # Several continuous effects on one object.
    Theme("", "anthem, SetSize permanent, Aura", "Modify spell, SetSize, Switch, Lose, BecomeCopy"),
    Theme("", "anthem&Lose, anthem&SetSize, anthem&AddTypes, anthem&SetTypes", "anthem, SetColors, AddTypes"),
    Theme(
        "Land&Activated", "anthem&SetTypes, anthem&AddTypes, Land&anthem, Artifact", "Land, Enters permanent"
    ),
    Theme("", "anthem&Lose, Enters permanent", "Enters&Creature, Enters&Creature, Land&Enters, BecomeCopy"),
    Theme("", "Activated, Equipment", "Control, Control&Instant, Control&Aura, Destroy&Instant", combat=0.5),
    Theme("Stat", "Artifact", f"While, While, Stat&Modify, {_BOUNCE}, Destroy&Instant, CreateToken spell"),
    Theme("", "", "sweeping&Apply, Rule spell, Prevent spell, CreateToken&Instant, flash, haste", combat=0.6),
    Theme("", "Aura, Equipment", "Switch, Switch&Instant, Modify spell, PutCounters spell, SetColors"),
    Theme("protection", "Aura, Aura", "SetColors&Instant, protection&Activated, SetTypes&Aura, Aura"),
    Theme(
        "", "", "Control spell, Control&Aura, Control&Creature, Stat&Modify&Instant, Modify spell", combat=1
    ),
    # Combat, with keywords in pairs.
    Theme("trample&Creature, deathtouch&Equipment", "fighter", f"deathtouch&Instant, {_BURN}", _BLOCKS, 1),
    Theme("trample&Creature, fighter", "Planeswalker", f"{_BURN}, {_BOUNCE}, Regenerate spell", _BLOCKS, 1),
    Theme(
        "double strike&Creature", "first strike", f"first strike&Instant, Lose&Instant, {_BURN}", _STRIKE, 1
    ),
    Theme("trample&Creature, double strike&Equipment", "fighter", f"Grant spell, {_BURN}", _STRIKE, 1),
    Theme("lifelink&Creature, gains_life&Triggered", "fighter", "lifelink, sweeping", _BLOCKS, 1, 0.5),
    Theme(
        "must_attack, all_must_block",
        "cant_attack&permanent, must_block, cant_block, menace",
        "Rule",
        combat=1,
    ),
    Theme(
        "Activated&SetSize&AddTypes", "anthem&AddTypes", "Control&Instant, Destroy&Instant, Tap", _BLOCKS, 0.8
    ),
    # Deaths at one moment.
    Theme(
        "dies, anthem&Creature", "dies, Replace&dies, Replace", "sweeping, sweeping&DealDamage", low_life=0.6
    ),
    Theme("undying, persist", "dies&Stat, wither, Legendary", "PutCounters spell, PutCounters spell, wither"),
    Theme(
        "dies", "Replace&Creature, Legendary, indestructible, Aura", "Sacrifice spell, sweeping, Legendary"
    ),
    Theme("dies, dies", "dies, dies", "sweeping&Destroy, sweeping&DealDamage, Sacrifice spell"),
    # Triggers of both players, and responses.
    Theme("Activated", "Triggered, enters, Stat&Activated", f"compound, compound&Instant, {_BURN}, {_BLINK}"),
    Theme("", "Aura, protection", f"Modify spell, {_BLINK}, {_BURN}, Counter, compound&Modify, Grant spell"),
    Theme(
        "intervening if",
        "intervening if, upkeep",
        f"GainLife&Instant, {_BURN}, Tap&Instant",
        "upkeep",
        0.1,
        0.5,
    ),
    Theme(
        "", "", f"compound&Modify, compound&DealDamage, {_BOUNCE}, {_BLINK}, Destroy&Instant", responses=0.8
    ),
    # The end of the turn.
    Theme(
        "end, Activated&Delay",
        "discards, Prevent",
        f"Delay&Instant, Delay&Instant, Draw spell, {_BURN}",
        "end",
    ),
    Theme("Activated&SetSize", "Regenerate", f"Modify&Instant, {_BURN}, {_BURN}, Lose&Instant", "main2", 0.4),
)
