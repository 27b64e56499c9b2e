"""Abilities (113), the changes that continuous effects make (613), and the cards that have them."""

from __future__ import annotations

from typing import Literal

from mtg_oracle.vocabulary.costs import CastTerms, Cost, Counters
from mtg_oracle.vocabulary.node import Ability, Change, Effect, Record, RefTerm
from mtg_oracle.vocabulary.nouns import Amount, Condition, Filter, On, Ref, Zone


class BecomeCopy(Change, frozen=True):
    """Become a copy (layer 1)."""

    of: Ref  # of this
    exceptions: tuple[Change, ...] = ()  # changes that become part of the copiable values (707.9)


class NoManaCost(Change, frozen=True):
    """Have no mana cost, as an exception to a copy (707.9b)."""


class SetName(Change, frozen=True):
    """Have another name, as an exception to a copy (707.9b)."""

    name: str  # the name


class Retain(Change, frozen=True):
    """Keep something of its own, as an exception to a copy (707.9a, 707.9c)."""

    what: Literal["this ability", "colors"]  # the ability that is resolving, or the colours that it had


class Control(Change, frozen=True):
    """Change of control (layer 2)."""

    player: Ref = "you"  # the new controller


class ChangeText(Change, frozen=True):
    """Replace one word by another, both chosen on resolution: first the old, then the new (layer 3)."""

    what: Literal["color", "basic_land_type", "creature_type"]  # the kind of word
    words: tuple[str, ...] = ()  # the old and the new word, if they are given


class AddTypes(Change, frozen=True):
    """Gain types in addition to the others (layer 4, 205.1b)."""

    types: tuple[str, ...]  # supertypes, card types and subtypes; "every creature type"


class SetTypes(Change, frozen=True):
    """Have types instead of the others of their sort (layer 4, 205.1a). Card types replace card types,
    creature types creature types, and so on. A basic land type also takes printed abilities (305.7)."""

    types: tuple[str, ...]  # card types and subtypes


class RemoveTypes(Change, frozen=True):
    """Lose types (layer 4)."""

    types: tuple[str, ...]  # supertypes, card types and subtypes; "every creature type"


class SetColors(Change, frozen=True):
    """Change colour (layer 5)."""

    colors: tuple[str, ...]  # the colours; none for colourless
    add: bool = False  # in addition to its others


class Grant(Change, frozen=True):
    """Gain abilities (layer 6). Within them "self" is the object that gains them."""

    keywords: tuple[str, ...] = ()  # keywords that need no cost or number
    abilities: tuple[Ability, ...] = ()  # any others
    activated_of: Ref | None = None  # and the activated abilities of these
    shared: tuple[str, ...] = ()  # or else each variant of these keywords (702.1c)
    shared_by: Ref | None = None  # that one of these has
    at_mana_cost: bool = False  # each keyword among `abilities` costs the object's mana cost (702.1a)


class Giver(RefTerm, frozen=True):
    """Within an ability that a Grant gives: the object whose ability that Grant is part of (201.5a)."""


class Lose(Change, frozen=True):
    """Lose abilities (layer 6)."""

    keywords: tuple[str, ...] = ()  # these keywords
    all: bool = False  # all abilities
    this: bool = False  # the ability that made this effect
    for_good: bool = False  # and it cannot have or gain these keywords (113.11)


class SetSize(Change, frozen=True):
    """Set or define power, toughness or both (layers 7a and 7b)."""

    power: Amount | None = None  # the power
    toughness: Amount | None = None  # the toughness


class Modify(Change, frozen=True):
    """Add to power and toughness (layer 7c)."""

    power: Amount = 0  # added to power
    toughness: Amount = 0  # added to toughness
    doubling: bool = False  # a negative variable is used as it is (107.1b)


class Switch(Change, frozen=True):
    """Switch power and toughness (layer 7d)."""


class Slot(Record, frozen=True):
    """One word "target" (115)."""

    fits: Filter  # what may be targeted
    count: Amount = 1  # how many
    least: int | None = None  # the fewest, if fewer than `count` will do
    any_number: bool = False  # there is no most
    another: bool = False  # must differ from the earlier slots' targets
    divide: Amount | None = None  # the damage or counters to divide among them (601.2d)
    condition: Condition | None = None  # the slot exists only if this holds on casting (601.2c)


class Mode(Record, frozen=True):
    """One mode (700.2)."""

    effects: tuple[Effect, ...]  # its instructions
    targets: tuple[Slot, ...] = ()  # its targets, numbered from 1 within the mode
    mana: str = ""  # what choosing it adds to the cost, with spree or tiered (700.2h)


class Instructions(Ability, frozen=True):
    """What all that goes on the stack has in common."""

    effects: tuple[Effect, ...] = ()  # what it does
    targets: tuple[Slot, ...] = ()  # its targets, in the card's order
    modes: tuple[Mode, ...] = ()  # its modes, instead of effects and targets
    choose: tuple[int, int] = (1, 1)  # the fewest and the most modes to choose
    any_modes_if: Condition | None = None  # when any number of modes may be chosen instead (601.4)
    choose_then: tuple[int, int] | None = None  # or then this many
    new_modes: Literal["ever", "this_turn"] | None = None  # only modes that it has not had chosen
    repeats_modes: bool = False  # the same mode may be chosen more than once (700.2d)
    always_resolves: bool = False  # even if its targets have become illegal


class Spell(Instructions, frozen=True):
    """All the instructions of an instant or sorcery, as one ability (113.3a)."""

    with_cost: str | None = None  # used instead of the plain one when cast with this cost, such as overload


class Activated(Instructions, frozen=True):
    """An activated ability (602). Mana and loyalty abilities are known by what they do."""

    cost: Cost = Cost()  # its cost
    zone: Zone = "battlefield"  # where it works
    sorcery: bool = False  # only when a sorcery could be cast
    condition: Condition | None = None  # only if this holds
    per_turn: int | None = None  # at most this often each turn
    activators: Ref | None = None  # who may activate it, if not its controller
    instant: bool = False  # a mana ability that needs priority (602.5e)
    discount: Amount = 0  # generic mana that it costs less
    cycling: bool = False  # activating it is cycling (702.29c)
    once: bool = False  # only once for as long as its object exists
    mana_cost_off: Condition | None = None  # while this holds, it costs its object's mana cost less
    least_x: int = 0  # the least that X can be


class Triggered(Instructions, frozen=True):
    """A triggered ability (603)."""

    on: tuple[On, ...] = ()  # the events, any of which triggers it
    state: Condition | None = None  # or the state that triggers it (603.8)
    provided: Condition | None = None  # part of the trigger event, checked only then: "attacks alone"
    condition: Condition | None = None  # an intervening "if" (603.4)
    zone: Zone = "battlefield"  # where it works; one on its own move or cycling works from anywhere
    once_per_turn: bool = False  # it triggers only once each turn
    done_once_per_turn: bool = False  # its option can be taken only once each turn (603.2h)


class Static(Ability, frozen=True, kw_only=True):
    """What all static abilities have in common (604)."""

    condition: Condition | None = None  # works only as long as this holds
    zone: Zone | Literal["anywhere"] = "battlefield"  # where it works


class Continuous(Static, frozen=True):
    """A static ability that changes characteristics or control (611.3)."""

    what: Ref = "self"  # the objects, each of which is "affected"
    changes: tuple[Change, ...] = ()  # what changes
    defining: bool = False  # a characteristic-defining ability, which works in every zone (604.3)


RuleName = Literal[
    # `what` are creatures.
    "cant_attack",  # other: only these defenders; cost: unless this is paid for each
    "cant_block",  # other: only these attackers; cost
    "cant_be_blocked",  # other: only by these
    "cant_attack_alone",
    "cant_block_alone",
    "must_attack",  # other: only these defenders will do
    "goaded",  # by you (701.15b)
    "must_block",  # other: only these attackers will do
    "must_be_blocked",
    "all_must_block",  # every creature able to block it, or every `other`
    "fewest_blockers",  # amount
    "most_blockers",
    "extra_blocks",  # amount: how many more attackers it can block
    "most_attacking",  # amount: how many of `what` can attack each combat; other: only these defenders
    "most_blocking",
    "ignores_defender",
    "attacks_as_if_hasty",
    "cant_crew",
    "taps_for_more",  # amount: what it adds to its power, tapped to crew or saddle one of `other`
    "may_exert",  # as it attacks
    "blocks_as_if_flying",
    "evasion_ignored",  # word: the keyword, as though they lacked it; other: only for these blockers
    "keeps_damage",  # in the cleanup step
    "assigns_no_damage",
    "assigns_by_toughness",
    "assigns_as_unblocked",  # its controller may have it do so
    # `what` are objects.
    "doesnt_untap",
    "may_stay_tapped",
    "most_untapping",  # amount: how many of `what` each player untaps in their untap step
    "untaps_every_turn",  # in the other players' untap steps too
    "cant_be_countered",  # other: only by these
    "cant_be_regenerated",
    "cant_be_targeted",  # or players; other: only by these spells, or abilities of these sources
    "cant_be_attached",  # other: by these
    "cant_be_sacrificed",
    "cant_become",  # word: "untapped", "transformed", "face up", "phased out" or "copied"
    "hexproof_ignored",  # or players; by: for the spells and abilities of these players
    "cant_activate",  # word: "mana", "nonmana", "loyalty", "tap" or a keyword, for that kind of ability; by
    "cant_get_counters",  # or players; word: only this kind
    "counter_limit",  # word: the kind; amount
    "ignores_legend_rule",
    "cant_enter",
    "enters_unnoticed",  # their entering causes no ability to trigger
    "activation_costs_more",  # amount, or cost; word: the kind of ability, by default "nonmana"; by;
    "activation_costs_less",  # other: only if it targets one of these; least
    "triggers_again",  # their abilities do (603.2d): for `causes`, `other` entering, or the word "any"
    "triggers_nothing",  # `causes` do not make their abilities trigger; word: "any" for all objects
    "activates_as_if_hasty",
    "loyalty_as_instant",
    "activations_each_turn",  # amount: in place of one; word: the kind of ability
    "produces_times",  # amount: what the mana that they are tapped for is multiplied by
    "produces_instead",  # word: this letter, when tapped for `least` or more; amount: 1 for just one
    "must_be_targeted",  # one of them, by a spell or activated ability; by
    "stays_despite_protection",  # an Aura, despite the protection that it grants (702.16n)
    "damage_cant_be_prevented",  # `what` are the sources; word: "combat" for that damage only
    # `what` are spells as they would be on the stack, whatever the filter's zone.
    "cant_be_cast",
    "cast_as_instant",  # cost: if this is paid as well
    "may_be_cast_for",  # cost: in place of the mana cost, as the cost named "alternative"
    "costs_more",  # amount: generic mana; or cost
    "costs_less",  # word: "generic" if symbols that the cost lacks come off its generic mana (118.7)
    "has_as_cast",  # word: a keyword that they gain as they are cast (610.5)
    "costs_at_least",
    # `what` are players.
    "has_keyword",  # word: hexproof, shroud or protection; other: from these only
    "cant_gain_life",
    "cant_lose_life",
    "cant_draw",
    "cant_lose",
    "cant_win",
    "cant_play_lands",
    "cant_search",  # libraries; word: "own" for only their own, by their own spells and abilities
    "searches_top",  # amount: only so many cards of a library
    "cant_pay_life",  # for spells, and for abilities other than mana abilities
    "copies_more",  # amount: how many more times they copy a spell
    "mana_turns",  # word: the letter that their mana becomes instead of being lost
    "survives_no_life",
    "life_floor",  # amount: damage does not take their life total below this
    "extra_lands",  # amount
    "hand_size_is",  # amount
    "hand_size_changes",
    "no_hand_size",
    "spends_as_any",  # word: "color" or "type"; other: only for these spells, or abilities of these sources
    "more_devotion",  # amount: added to each of their devotions (700.5a)
    "keeps_mana",  # word: only this letter
]


class Rule(Static, frozen=True):
    """A static ability that changes the rules: a restriction, requirement, permission or price (613.11)."""

    rule: RuleName  # which rule
    what: Ref = "self"  # what it applies to, each of which is "affected"
    other: Ref | None = None  # narrows it to these counterparts
    amount: Amount = 0  # its number
    cost: Cost | None = None  # its price
    word: str | None = None  # its kind of counter, mana or ability
    by: Ref | None = None  # only when one of these players does it
    least: int = 0  # the mana below which it does not bring a cost
    causes: tuple[On, ...] = ()  # the events that it is about
    spells: Literal["next", "one_each_turn"] | None = None  # only for so many of the spells


class Permit(Static, frozen=True):
    """You may play cards from where they are (601.3, 305.2)."""

    what: Ref  # the cards
    spells_only: bool = False  # they may be cast, but not played as lands
    once_per_turn: bool = False  # one of them each turn; as a lasting effect, one in all
    grants: tuple[Ability, ...] = ()  # what is played gains these (400.7b, 400.7i)
    fits: Filter | None = None  # only as a spell or land that fits this, whose zone is no matter (601.3e)
    free: bool = False  # a spell is cast without paying its mana cost
    then_exiled: bool = False  # a spell that would go from the stack to a graveyard is exiled instead
    cost: Cost | None = None  # a spell is cast for this, in place of its mana cost
    terms: CastTerms = CastTerms()  # what else goes with it
    who: Ref = "you"  # who may; the card is "affected"
    paying: str | None = None  # only for the alternative cost of this keyword


class Replace(Static, frozen=True):
    """A replacement effect (614). With none of `to`, `amount` and `redirect`, the event does not happen."""

    on: On  # the event
    to: Zone | None = None  # it goes to this zone instead
    position: int | Literal["bottom", "shuffled"] = 1  # where in a library
    amount: Amount | None = None  # its amount is this instead, from "that_much"
    redirect: Ref | None = None  # the damage is dealt to this instead (614.9)
    effects: tuple[Effect, ...] = ()  # done as part of the new event; tokens join those being created
    optional: bool = False  # you may leave the event as it is
    once: bool = False  # only the next time
    shield: Amount | None = None  # only the next so much damage
    counters: tuple[Counters, ...] = ()  # it arrives in the zone `to` with these
    link: bool = False  # this object's other abilities know what it exiles as "linked" (607.2b)


class Prevent(Static, frozen=True):
    """A prevention effect (615)."""

    source: Ref | None = None  # only damage from these
    to: Ref | None = None  # only damage to these
    combat: bool | None = None  # combat damage only, or other damage only
    amount: Amount | None = None  # how much of each event, if not all
    shield: Amount | None = None  # only the next so much, for each recipient (615.7)
    once: bool = False  # only the next time (615.8)
    effects: tuple[Effect, ...] = ()  # done afterwards; "that_much" is what was prevented (615.5)


class Enters(Static, frozen=True):
    """A replacement of how permanents enter (614.1c, 614.1d, 614.12)."""

    what: Ref = "self"  # the entering permanents
    tapped: bool = False  # they enter tapped
    unless: Cost | None = None  # unless their controller pays this
    counters: tuple[Counters, ...] = ()  # with these counters
    fewer: tuple[Counters, ...] = ()  # with so many fewer than otherwise
    controller: Ref | None = None  # under this player's control
    copy: BecomeCopy | None = None  # as a copy
    optional: bool = False  # if their controller wishes
    effects: tuple[Effect, ...] = ()  # done as they enter, before counters; what they copy is "remembered"
    untapped: bool = False  # they enter untapped
    one_of: tuple[Counters, ...] = ()  # with one of these, chosen as a mode is
    changes: tuple[Change, ...] = ()  # what is different about them from then on
    price: Cost | None = None  # paid if it can be; if it is not, they go to the graveyard instead


class TurnsFaceUp(Static, frozen=True):
    """What is done as this permanent is turned face up (614.1e)."""

    effects: tuple[Effect, ...]  # the instructions
    transforming: bool = False  # as it transforms into this face instead (712.20)


class Casting(Ability, frozen=True):
    """An additional or alternative cost, or a limit on when this spell can be cast (601.2b, 601.3)."""

    additional: Cost | None = None  # must be paid as well
    alternative: Cost | None = None  # may be paid instead, as the cost named "alternative"
    condition: Condition | None = None  # when the alternative is open; without one, when it can be cast
    one_of: tuple[Cost, ...] = ()  # one of these must be paid as well, chosen as a mode is
    less: Amount = 0  # generic mana that it costs less, which may go by what is "paid"
    optional: Cost | None = None  # may be paid as well, which is asked; `Paid` knows it as "additional"


class Keyword(Ability, frozen=True):
    """A keyword ability (702). Landwalk, protection, enchant, "hexproof from" and "bands with other" have a
    quality."""

    name: str  # in lower case
    cost: Cost | None = None  # its cost; a flashback with none costs the card's mana cost
    amount: int = 0  # its number
    quality: Filter | None = None  # its quality
    abilities: tuple[Ability, ...] = ()  # those that it labels, as boast does, or hands on, as backup does


class Face(Record, frozen=True):
    """One face of a card, or a token."""

    name: str  # its name
    type: str  # its type line, such as "Legendary Creature - Elf"
    cost: str = ""  # its mana cost, such as "{1}{G}"
    pt: str | None = None  # power and toughness as printed, such as "2/2" or "*/1+*"
    loyalty: int | None = None  # its printed loyalty
    defense: int | None = None  # its printed defense
    colors: tuple[str, ...] | None = None  # its colours, if not those of its cost
    keywords: tuple[str, ...] = ()  # keywords that need no cost or number, such as "protection from red"
    abilities: tuple[Ability, ...] = ()  # its other abilities, in printed order


# A Room is a split card, and a card with an Omen is laid out as one with an Adventure.
LayoutName = Literal["normal", "split", "aftermath", "flip", "transform", "modal_dfc", "adventure", "prepare"]


class Card(Record, frozen=True):
    """A card with all its faces. One with a single face is written as that face alone."""

    name: str  # its full name
    faces: tuple[Face, ...]  # front or left first
    layout: LayoutName = "normal"  # how the faces go together
