"""The rules that the trace names: the number of each by edition, and the words in which it is told."""

from collections.abc import Mapping
from typing import NamedTuple

from mtg_oracle.editions.moved_numbers import renumbered

_EDITIONS = ("2000", "2003", "2014", "2019", "2026", "2026-11")


def number_in(numbers: Mapping[str, str], edition: str) -> str | None:
    """A number holds from its edition on, until it is moved or another is given. A dash means none."""
    since = max((each for each in numbers if each <= edition), default=None)
    return renumbered(numbers[since], since, edition) if since and numbers[since] != "-" else None


class TracedRule(NamedTuple):
    numbers: str  # one for each of the editions above; an update needs one only for a new rule
    words: str = ""  # for a note of this name, with its facts; none if it is only cited, or told specially

    def number_in(self, edition: str) -> str | None:
        return number_in(dict(zip(_EDITIONS, self.numbers.split(), strict=False)), edition)


# The words say why each applies, and may use {name}, {life}, {damage} and {toughness}.
STATE_BASED_ACTIONS = {
    "no-life": TracedRule("420.5a 420.5a 704.5a 704.5a 704.5a", "{name} has {life} life"),
    "empty-library": TracedRule(
        "420.5a 420.5g 704.5b 704.5b 704.5b", "{name} had to draw from an empty library"
    ),
    "poison": TracedRule("- 420.5h 704.5c 704.5c 704.5c", "{name} has ten or more poison counters"),
    "token-ceases": TracedRule(
        "420.5f 420.5f 704.5d 704.5d 704.5d", "{name} is off the battlefield, and ceases to exist"
    ),
    "copy-ceases": TracedRule(
        "- 420.5j 704.5e 704.5e 704.5e", "{name} is where no copy can stay, and ceases to exist"
    ),
    "zero-toughness": TracedRule("420.5b 420.5b 704.5f 704.5f 704.5f", "{name} has toughness {toughness}"),
    "lethal-damage": TracedRule(
        "420.5c 420.5c 704.5g 704.5g 704.5g", "{name} has {damage} damage and toughness {toughness}"
    ),
    "deathtouch": TracedRule(
        "- - 704.5h 704.5h 704.5h", "{name} was dealt damage by a source with deathtouch"
    ),
    "no-loyalty": TracedRule("- - 704.5i 704.5i 704.5i", "{name} has no loyalty"),
    "planeswalker-uniqueness": TracedRule(
        "- - 704.5j - -", "{name} shares a planeswalker type with one that stays"
    ),
    "legend-rule": TracedRule(
        "420.5e 420.5e 704.5k 704.5j 704.5j", "{name} is not the only legend of its name"
    ),
    "world-rule": TracedRule("- 420.5i 704.5m 704.5k 704.5k", "{name} is not the newest world"),
    "aura-falls": TracedRule("420.5d 420.5d 704.5n 704.5m 704.5m", "{name} has nothing that it can enchant"),
    "unattach": TracedRule("- - 704.5p 704.5n 704.5n", "{name} cannot stay attached, and comes off"),
    "counters-cancel": TracedRule("- - 704.5r 704.5q 704.5q", "{name} has both +1/+1 and -1/-1 counters"),
    "counter-limit": TracedRule("- - 704.5s 704.5r 704.5r", "{name} has more counters than it may"),
    "dungeon-ends": TracedRule("- - - - 704.5t", "{name} is through a dungeon"),
    "saga-ends": TracedRule("- - - 704.5s 704.5s", "{name} has had its last chapter"),
    "no-defense": TracedRule("- - - - 704.5v", "{name} has no defense"),
    "battle-protector": TracedRule("- - - - 704.5w", "{name} needs another protector"),
    "role-rule": TracedRule("- - - - 704.5y", "{name} is not its controller's newest Role on that permanent"),
    "start-speed": TracedRule("- - - - 704.5z", "{name} starts at speed 1"),
    "commander-damage": TracedRule(
        "- - 704.5v 704.5v 704.6c", "{name} has taken 21 or more combat damage from one commander"
    ),
    "commander-returns": TracedRule("- - - - 704.6d", "{name} may go to the command zone"),
    "scheme-returns": TracedRule(
        "- - 704.5w 704.5w 704.6e", "{name} is done, and goes under the scheme deck"
    ),
}

TRACED_RULES = STATE_BASED_ACTIONS | {
    "priority": TracedRule("408.1c 408.1c 116.3 117.3 117.3"),
    "priority-after-resolving": TracedRule("408.1c 408.1c 116.3b 117.3b 117.3b"),
    "priority-after-acting": TracedRule("408.1c 408.1c 116.3c 117.3c 117.3c"),
    "priority-in-upkeep": TracedRule("408.1c 408.1c 503.2 503.1 503.1"),
    "priority-in-draw": TracedRule("408.1c 408.1c 504.3 504.2 504.2"),
    "priority-in-main1": TracedRule("408.1c 408.1c 505.5 505.5 505.6"),
    "priority-in-begin_combat": TracedRule("408.1c 408.1c 507.3 507.2 507.2"),
    "priority-in-declare_attackers": TracedRule("408.1c 408.1c 508.3 508.2 508.2"),
    "priority-in-declare_blockers": TracedRule("408.1c 408.1c 509.5 509.4 509.2"),
    "priority-in-first_strike_damage": TracedRule("408.1c 408.1c 510.4 510.3 510.3"),
    "priority-in-combat_damage": TracedRule("408.1c 408.1c 510.4 510.3 510.3"),
    "priority-in-end_combat": TracedRule("408.1c 408.1c 511.2 511.1 511.1"),
    "priority-in-main2": TracedRule("408.1c 408.1c 505.5 505.5 505.6"),
    "priority-in-end": TracedRule("408.1c 408.1c 513.2 513.1 513.1"),
    "priority-in-cleanup": TracedRule("408.1c 408.1c 514.3a 514.3a 514.3a"),
    "quiet-cleanup": TracedRule("- - 514.3 514.3 514.3"),
    "skipped-combat-steps": TracedRule("- - 508.6 508.8 508.8"),
    "trigger-order": TracedRule("410.3 410.3 603.3b 603.3b 603.3b"),
    "impossible-option": TracedRule("413.2c 413.2c 608.2d 608.2d 608.2d"),
    "independent-of-source": TracedRule("- - 112.7a 113.7a 113.7a"),
    "layers": TracedRule("- - 613.1 613.1 613.1"),
    "dependency": TracedRule("- - 613.7 613.7 613.8"),
    "sublayers": TracedRule("- - 613.3 613.3 613.4"),
    "simultaneous-loss": TracedRule("- - 104.4a 104.4a 104.4a"),
    "timestamps": TracedRule("- - 613.6 613.6 613.7"),
    "pass": TracedRule("408.1c 408.1c 116.3d 117.3d 117.3d", "{player} passes"),
    "cast": TracedRule("409.1 409.1 601.2 601.2 601.2"),
    "activate": TracedRule("409.1 409.1 602.2 602.2 602.2"),
    "mana-ability": TracedRule(
        "411.1 411.1 605.3b 605.3b 605.3b", "{player} uses the mana ability of {source}"
    ),
    "mana-added": TracedRule("406.1a 406.1a 106.4 106.4 106.4", "{player} adds {mana}"),
    "cost": TracedRule("409.1f 409.1f 601.2g 601.2h 601.2h"),
    "play-land": TracedRule("214.9a 214.9a 305.1 305.1 305.1"),
    "resolves": TracedRule("413.1 413.1 608.1 608.1 608.1", "{entry} resolves"),
    "effect": TracedRule("413.2b 413.2b 608.2c 608.2c 608.2c"),
    "permanent-resolves": TracedRule("401.3 401.3 608.3 608.3 608.3"),
    "leaves-stack": TracedRule("401.3 401.3 608.2k 608.2k 608.2n"),
    "targets-illegal": TracedRule("413.2a 413.2a 608.2b 608.2b 608.2b"),
    "condition-false": TracedRule(
        "410.8 410.8 603.4 603.4 603.4", "{entry} does nothing, as its condition no longer holds"
    ),
    "not-triggered": TracedRule(
        "410.8 410.8 603.4 603.4 603.4",
        "An ability of {permanent} does not trigger, as its condition is false",
    ),
    "trigger": TracedRule("410.2 410.2 603.2 603.2 603.2"),
    "trigger-stacked": TracedRule("410.3 410.3 603.3 603.3 603.3"),
    "trigger-removed": TracedRule("410.4 410.4 603.3d 603.3d 603.3d"),
    "copy": TracedRule("- 503.10 706.10 706.10 707.10"),
    "continuous-effect": TracedRule("418.3 418.3 611.2 611.2 611.2"),
    "duration-ends": TracedRule("418.3a 418.3a 611.2a 611.2a 611.2a"),
    "replacement": TracedRule("419.5 419.5 614.6 614.6 614.6"),
    "enters-replacement": TracedRule("419.1 419.1 614.12 614.12 614.12"),
    "prevention": TracedRule("419.7 419.7 615.6 615.6 615.6"),
    "regeneration": TracedRule("419.6b 419.6b 701.12a 701.14a 701.19a", "{permanent} regenerates"),
    "indestructible": TracedRule("- - 702.12b 702.12b 702.12b", "{permanent} is indestructible, and stays"),
    "damage-results": TracedRule("- - 119.3 120.3 120.3"),
    "failed-draw": TracedRule("102.2 102.2 120.4 121.4 121.4", "{player} has no card to draw"),
    "turned-over": TracedRule("- - 110.6 110.5 110.5", "{permanent} is turned over"),
    "phasing": TracedRule("- 502.15 702.25 702.25 702.26"),
    "turn": TracedRule("300.1 300.1 500.1 500.1 500.1", "{player}'s turn begins"),
    "step": TracedRule("300.2 300.2 500.2 500.2 500.2"),
    "untap-step": TracedRule("302.1 302.1 502.2 502.3 502.3"),
    "day-and-night": TracedRule("- - - - 731.1", "It becomes {time}"),
    "turn-draw": TracedRule("304.1 304.1 504.1 504.1 504.1"),
    "lore": TracedRule("- - - 714.3b 505.4"),
    "set-in-motion": TracedRule("- - 904.9 904.9 904.9"),
    "pool-empties": TracedRule("300.4 300.4 500.4 500.4 500.5", "{player} loses the unspent mana {mana}"),
    "mana-burn": TracedRule("300.4 300.4 - - -"),
    "hand-size": TracedRule("314.1a 314.1a 514.1 514.1 514.1"),
    "damage-wears-off": TracedRule(
        "314.1b 314.1b 514.2 514.2 514.2", "Damage wears off, and what lasts until end of turn ends"
    ),
    "end-the-turn": TracedRule("- - 713.1 716.1 724.1"),
    "attack": TracedRule("308.1 308.1 508.1 508.1 508.1"),
    "band": TracedRule("- 502.10b 702.21c 702.21c 702.22c"),
    "attacking-taps": TracedRule("308.2 308.2 508.1f 508.1f 508.1f"),
    "block": TracedRule("309.1 309.1 509.1 509.1 509.1"),
    "damage-assigned": TracedRule("310.1 310.1 510.1 510.1 510.1"),
    "damage-stacked": TracedRule("310.2 310.2 - - -"),
    "combat-damage": TracedRule("310.4 310.4 510.2 510.2 510.2"),
    "removed-from-combat": TracedRule("306.2 306.2 506.4 506.4 506.4", "{permanent} leaves combat"),
    "concede": TracedRule("102.7 102.7 104.3a 104.3a 104.3a"),
    "leaves-game": TracedRule("- - 800.4a 800.4a 800.4a"),
    "draw-for-some": TracedRule("- - 104.5 104.5 104.5"),
    "mandatory-loop": TracedRule(
        "102.6 102.6 104.4b 104.4b 104.4b", "The game is in a loop that nobody can break"
    ),
    "game-over": TracedRule("102.3 102.3 104.1 104.1 104.1"),
    "state-based-actions": TracedRule("420.3 420.3 704.3 704.3 704.3"),
    "layer-copy": TracedRule("214.5 418.5e 613.1a 613.1a 613.1a"),
    "layer-control": TracedRule("- - 613.1b 613.1b 613.1b"),
    "layer-text": TracedRule("- - 613.1c 613.1c 613.1c"),
    "layer-type": TracedRule("- - 613.1d 613.1d 613.1d"),
    "layer-color": TracedRule("- - 613.1e 613.1e 613.1e"),
    "layer-ability": TracedRule("- - 613.1f 613.1f 613.1f"),
    "layer-all": TracedRule("418.5c 418.5e - - -"),
    "layer-defining": TracedRule("- - 613.3a 613.3a 613.4a"),
    "layer-setting": TracedRule("- - 613.3b 613.3b 613.4b"),
    "layer-modifying": TracedRule("- - 613.3c 613.3c 613.4c"),
    "layer-counters": TracedRule("- - 613.3d 613.3d -"),
    "layer-switching": TracedRule("- - 613.3e 613.3e 613.4d"),
}
