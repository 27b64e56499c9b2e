"""Noun phrases, amounts, conditions and event patterns. Each may contain the others."""

from __future__ import annotations

from typing import Literal

from mtg_oracle.vocabulary.node import AmountTerm, ConditionTerm, KeywordEvent, Record, RefTerm

Zone = Literal["battlefield", "hand", "graveyard", "exile", "command", "library", "stack", "sideboard"]
Relation = Literal["<", "<=", "=", ">=", ">", "!="]
# "main" is either main phase, "combat" the whole phase, and "combat_damage" either damage step.
StepName = Literal[
    "untap", "upkeep", "draw", "main1", "begin_combat", "declare_attackers", "declare_blockers",
    "combat_damage", "end_combat", "main2", "end", "cleanup", "main", "combat",
]  # fmt: skip

# The qualities that are neither a word of the type line, nor a colour, nor a keyword.
State = Literal[
    "player", "opponent", "any target",  # a filter takes in players only by one of these
    "spell", "ability", "activated", "triggered", "kicked", "permanent", "token", "card",
    "tapped", "attacking", "blocking", "blocked", "unblocked", "face down", "enchanted", "equipped",
    "colorless", "monocolored", "multicolored", "historic", "vanilla", "commander",
    "modified", "outlaw",  # 700.9, 700.12
    "entered this turn", "attacked this turn", "blocked this turn", "damaged this turn",
    "began turn untapped", "new since upkeep", "summoning sick", "x cost", "even mana value",
    "resolving",  # it is the spell or ability that is
    "own spell",  # it is this spell, or the spell that this permanent was
    "two faces",  # its card has two faces or halves
    "had to attack",  # this combat (506.6)
    "chosen name",  # has the name that a NameCard chose, or that was chosen for this hidden agenda
    "chosen color", "chosen type",  # stand for what a Decide chose, wherever a colour or a type may stand
]  # fmt: skip

Pronoun = Literal[
    "self",  # the object with this ability
    "you",
    "opponents",
    "players",
    "active_player",
    "defending_player",  # the one that the event's attacker, or else this creature, attacks
    "host",  # what this enchants or equips
    "subject",  # the event's parts, as On has them
    "other",
    "event_player",
    "affected",  # the object that a filter, a change or a rule is just being applied to
    "candidate",  # within a filter's `where`: the object or player that is being tried
    "each",  # the current one of a ForEach
    "result",  # what the last instruction with an object acted on, created or found
    "remembered",  # what the last Remember noted
    "linked",  # the cards that this object's abilities exiled with `link`
    "paid",  # the objects sacrificed, discarded, exiled or tapped for the cost
    "chosen_player",
    "willing",  # the players who said yes to the last May that they decided together
    "unwilling",  # and those who did not
    "worn",  # what was attached to this as it left the battlefield
    "triggered_ability",  # the one whose triggering is the event
]


# "this_way" is what this spell or ability has brought about so far as it resolves.
Span = Literal["this_turn", "last_turn", "this_way", "this_step"]
Trait = Literal[
    "card_types", "permanent_types", "basic_land_types", "creature_types", "colors", "names", "mana_values",
    "land_types", "powers", "counters", "owners", "controllers",
]  # fmt: skip


class Bound(Record, frozen=True):
    """A limit on one of an object's or player's numbers."""

    stat: StatName  # which number
    relation: Relation  # how it compares
    amount: Amount  # with what


class Sharing(Record, frozen=True):
    """Having something in common with another object."""

    what: Trait  # what
    of: Ref  # with one of these


class Group(Record, frozen=True):
    """What the things that are targeted, chosen or searched for must be like together."""

    same: Trait | None = None  # all have one of these in common
    different: Trait | None = None  # no two have
    one_each: Trait | None = None  # each can stand for one of these that no other stands for
    total: Bound | None = None  # a limit on the sum of their numbers


class Filter(RefTerm, frozen=True):
    """Everything that fits, in one zone. A quality is a capitalised word of the type line, a colour, a
    keyword or a state such as "tapped". All the parts given must hold."""

    all: tuple[str, ...] = ()  # has each of these qualities
    any: tuple[str, ...] = ()  # has at least one of these
    none: tuple[str, ...] = ()  # has none of these
    zone: Zone = "battlefield"  # where to look; no matter for an event's parts, a quality or an Is
    controller: Ref | None = None  # is controlled by one of these
    owner: Ref | None = None  # is owned by one of these
    among: Ref | None = None  # is one of these
    but: Ref | None = None  # is not one of these
    named: str | None = None  # has this name
    same_name: Ref | None = None  # has the name of one of these
    shares_color: Ref | None = None  # shares a colour with one of these
    shares_creature_type: Ref | None = None  # shares a creature type with one of these
    bounds: tuple[Bound, ...] = ()  # its numbers are within these limits
    counter: str | None = None  # has a counter of this kind, or of "any"
    attached_to: Ref | None = None  # is attached to one of these
    attacking: Ref | None = None  # is attacking one of these
    blocking: Ref | None = None  # is blocking one of these
    blocked_by: Ref | None = None  # is blocked by one of these
    was_blocked_by: Ref | None = None  # was blocked this turn by one of these
    damaged_by: Ref | None = None  # was dealt damage this turn by one of these
    targeting: Ref | None = None  # is a spell or ability that targets one of these
    either: tuple[Filter, ...] = ()  # fits at least one of these, each in its own zone
    unlike: Filter | None = None  # does not fit this
    within: Ref | None = None  # is one of these, as last known; `zone` is then no matter
    shares: Sharing | None = None  # has something in common with another
    mana_cost: tuple[str, ...] = ()  # has exactly one of these mana costs
    where: Condition | None = None  # this holds, with it as the "candidate"
    group: Group | None = None  # what several that are chosen must be like together


class Target(RefTerm, frozen=True):
    """What was chosen for one word "target", if still legal (608.2b)."""

    slot: int = 1  # its place among the `targets` of this ability or mode, from 1


class Choose(RefTerm, frozen=True):
    """Things that a player picks as the instruction is followed or the cost is paid (608.2d)."""

    of: Ref  # what to pick from; with several choosers, "each" is the one now picking
    count: Amount = 1  # how many; as many as there are, if fewer
    up_to: bool = False  # fewer may be picked
    any_number: bool = False  # any number may be picked, whatever `count` is
    by: Ref = "you"  # who picks; several pick in turn order, and then all is done at once (101.4)
    total_power: int = 0  # the least total power that those picked must have
    at_random: bool = False  # chance picks them, exactly `count`


class ControllerOf(RefTerm, frozen=True):
    """The controllers of objects, as last known. A player stands for themself."""

    of: Ref  # the objects


class OwnerOf(RefTerm, frozen=True):
    """The owners of objects."""

    of: Ref  # the objects


class TopOf(RefTerm, frozen=True):
    """The top cards of libraries."""

    of: Ref = "you"  # whose
    count: Amount = 1  # how many of each
    until: Filter | None = None  # all of them down to the `count`th that fits this


class Together(RefTerm, frozen=True):
    """Several references as one."""

    of: tuple[Ref, ...]  # the references


class Fitting(RefTerm, frozen=True):
    """Those of some objects that fit a filter, as last known."""

    of: Ref  # the objects
    fits: Filter  # the filter, whose zone is no matter


class Picked(RefTerm, frozen=True):
    """The part of what is remembered that a Remember with `part` last singled out."""

    so_far: bool = False  # all such parts, and not only the last
    of: Literal["remembered"] = "remembered"  # a new memory has no parts yet


class Involved(RefTerm, frozen=True):
    """The objects or players that something has happened to, as last known."""

    on: On  # the event
    part: Literal["subject", "arrival", "other", "player"] = "subject"  # arrival: what a move has made
    span: Span = "this_turn"  # when


Ref = Pronoun | RefTerm

StatName = Literal[
    "power", "toughness", "mana_value", "damage", "life", "speed", "hand_size", "colors", "targets",
    "starting_life", "different_targets",
]  # fmt: skip


class Count(AmountTerm, frozen=True):
    """How many there are."""

    of: Ref  # what is counted


class Stat(AmountTerm, frozen=True):
    """A number of an object or player, as last known (608.2h); of several, the total."""

    stat: StatName  # which number
    of: Ref = "self"  # whose
    greatest: bool = False  # the greatest instead of the total
    least: bool = False  # the least instead


class CountersOn(AmountTerm, frozen=True):
    """How many counters an object or player has, as last known."""

    counter: str  # their kind, or "any"
    of: Ref = "self"  # whose


class Distinct(AmountTerm, frozen=True):
    """How many different values there are among objects."""

    what: Trait  # which values
    of: Ref  # among which objects


class Alike(AmountTerm, frozen=True):
    """The greatest number of objects that have one value in common."""

    what: Trait  # which value
    of: Ref  # among which objects


class Devotion(AmountTerm, frozen=True):
    """Your devotion (700.5)."""

    colors: tuple[str, ...]  # to these colours
    of: Ref | None = None  # the mana symbols of these objects instead of your permanents'


class Party(AmountTerm, frozen=True):
    """The number of creatures in your party (700.8)."""


class Most(AmountTerm, frozen=True):
    """The greatest that an amount comes to for any one player, who is the "candidate"."""

    of: Amount  # the amount
    among: Ref = "players"  # the players


class Resolutions(AmountTerm, frozen=True):
    """How often this ability of this object has resolved this turn, counting this time."""


class Sum(AmountTerm, frozen=True):
    """Amounts added up."""

    of: tuple[Amount, ...]  # the amounts


class Times(AmountTerm, frozen=True):
    """A multiple. A modifier of -X is -1 times X."""

    factor: Amount  # by how much
    of: Amount  # the amount


class Half(AmountTerm, frozen=True):
    """Half an amount."""

    of: Amount  # the amount
    round_up: bool = False  # up instead of down


class ManaSpent(AmountTerm, frozen=True):
    """How much mana was spent to cast this spell, or the spell that this permanent was (400.7d)."""

    type: str | None = None  # only of this type, as a letter from WUBRGC, or from a snow source: "S"
    colors: bool = False  # how many colours there were among it instead
    of: Ref = "self"  # which spell or permanent
    made_by: Filter | None = None  # only from sources that fit this, as last known


class Rolled(AmountTerm, frozen=True):
    """The result of the die that this spell or ability last rolled (706.2), or 0 if it rolled none."""


class Tally(AmountTerm, frozen=True):
    """How often something has happened."""

    on: On  # the event
    amounts: bool = False  # add up the events' amounts instead
    earlier: bool = False  # only before the event that triggered this ability
    span: Span = "this_turn"  # when


class Depending(AmountTerm, frozen=True):
    """One amount or another."""

    condition: Condition  # what decides
    then: Amount  # if it holds
    otherwise: Amount = 0  # if not


# that_much: the event's amount. result_amount: the damage, life, cards, counters or objects that the last
# instruction came to. times_kicked: how often kicker or multikicker was paid. event_amount: all the damage,
# where that_much is only what was prevented.
Amount = (
    int
    | Literal["x", "that_much", "result_amount", "chosen_number", "times_kicked", "event_amount"]
    | AmountTerm
)


class Compare(ConditionTerm, frozen=True):
    """Two amounts compared."""

    left: Amount  # the first
    relation: Relation  # how it compares
    right: Amount  # the second


class Exists(ConditionTerm, frozen=True):
    """There is at least one."""

    of: Ref  # of these


class Is(ConditionTerm, frozen=True):
    """Something fits a filter, as last known."""

    of: Ref  # at least one of these
    fits: Filter  # the filter, whose zone is no matter


class Paid(ConditionTerm, frozen=True):
    """This spell, or the spell that this permanent was, was cast with an optional or alternative cost."""

    cost: str  # its keyword, such as "kicker"


class CastFrom(ConditionTerm, frozen=True):
    """This spell, or the spell that this permanent was, was cast."""

    zone: Zone | None = None  # from this zone
    by: Ref | None = None  # by one of these
    owner: Ref | None = None  # and the zone belongs to one of these
    of: Ref = "self"  # which spell or permanent


class Flipped(ConditionTerm, frozen=True):
    """This spell or ability has flipped a coin, and its last flip came out in one way (705.2)."""

    outcome: Literal["win", "lose"]  # for you


class During(ConditionTerm, frozen=True):
    """The turn is at a given point."""

    step: StepName  # the step or phase
    when: Literal["in", "before", "after"] = "in"  # in it, or before or after it


class Not(ConditionTerm, frozen=True):
    """A condition does not hold."""

    of: Condition  # the condition


class AllOf(ConditionTerm, frozen=True):
    """All conditions hold."""

    of: tuple[Condition, ...]  # the conditions


class AnyOf(ConditionTerm, frozen=True):
    """At least one condition holds."""

    of: tuple[Condition, ...]  # the conditions


# done: the last instruction did something. present: this object is still in the zone it was in.
Condition = Literal["your_turn", "done", "present"] | ConditionTerm

# Unless noted, `subject` is the object that it happens to and `player` is its controller.
_BasicEvent = Literal[
    "moves",  # origin, destination; `player` is the owner unless it enters or leaves the battlefield
    "turn",  # a turn begins; player
    "step",  # a step begins; step, player: the active one
    "attacks",  # other: what it attacks; amount: 1
    "blocks",  # other: the attacker; one event for each pair
    "becomes_blocked",  # other: the blocker; one event for each pair; amount: 1
    "unblocked",
    "exerts",
    "damage",  # subject: the source; other: the recipient; player: the recipient or its controller; amount
    "casts",  # subject: the spell
    "activates",  # subject: the source; other: the ability; not for mana abilities
    "triggers",  # subject: the source; origin, destination: of the move that it triggered on
    "prevents",  # subject: the source of the prevention effect; other: who was spared; amount
    "becomes_target",  # subject: an object or player; other: the spell or ability
    "countered",  # subject: the spell or ability
    "taps",
    "untaps",
    "tapped_for_mana",  # mana
    "plays_land",
    "draws",  # player; subject: the card; one event for each card
    "draws_several",  # player, amount; only to be replaced
    "takes_dice",  # player, amount: for one roll, of which the highest counts; only to be replaced
    "discards",  # player; subject: the card
    "draws_some",  # player, amount: of one or more cards; only to be replaced
    "mills",  # player; subject: the card
    "cycles",
    "copies",  # subject: the copy of a spell, on the stack
    "sacrifices",
    "destroyed",
    "gains_life",  # player, amount
    "loses_life",
    "counters_put",  # subject: an object or player; counter, amount
    "counters_removed",
    "creates_tokens",  # player, amount; subject: one of the tokens to be; only to be replaced
    "attaches",  # other: the host
    "unattaches",  # other: the former host
    "turns_face_up",
    "transforms",
    "phases_in",
    "phases_out",
    "changes_controller",  # player: the new controller; other: the old one
    "scries",  # player
    "searches",  # player: who searches a library; other: its owner
    "shuffles",
    "set_in_motion",
    "loses_game",  # player
]
EventKind = _BasicEvent | KeywordEvent


class On(Record, frozen=True):
    """A pattern of events, for what triggers on them, replaces them or counts them."""

    event: EventKind  # what happens
    subject: Ref | None = None  # to what, or by what
    other: Ref | None = None  # its counterpart: the recipient of damage, the other creature of a block
    player: Ref | None = None  # the player concerned
    origin: Zone | None = None  # the zone that it leaves
    destination: Zone | None = None  # the zone that it goes to
    step: StepName | None = None  # the step that begins
    counter: str | None = None  # the kind of counter
    combat: bool | None = None  # combat damage only, or other damage only
    by_effect: bool = False  # only if an effect does it, and not a cost, damage or a rule
    agent: Ref | None = None  # who controls the effect that does it, or puts the counters
    mana: str | None = None  # a letter from WUBRGC, or a colour, that is among the mana produced
    excess: bool = False  # only damage beyond what is lethal (120.10)
    reaching: int | None = None  # the counters put bring their number from below this to at least this
    # With "subject", events of one moment with the same subject trigger once and their amounts add up:
    # "blocks", "becomes blocked", "deals damage". "other" is for "is dealt damage", "batch" "one or more",
    # and "unit" triggers once for each counter of the amount.
    per: Literal["event", "subject", "other", "batch", "unit"] = "event"  # what it triggers once for
