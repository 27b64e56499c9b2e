"""One-shot effects (610): the instructions of a spell or ability, followed in order."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from mtg_oracle.vocabulary.costs import CastTerms, Cost, Counters, ManaRider, ManaUse
from mtg_oracle.vocabulary.node import Ability, Change, Designation, Effect, KeywordEvent, Node
from mtg_oracle.vocabulary.nouns import Amount, Condition, Filter, Ref, Zone

if TYPE_CHECKING:  # abilities contain effects and effects abilities; the package ties the knot
    from mtg_oracle.vocabulary.abilities import Face, Triggered


class DealDamage(Effect, frozen=True):
    """Deal damage, all at once (120)."""

    amount: Amount | Literal["divided"]  # to each, who is "affected"; or as divided on casting
    to: Ref  # the recipients
    source: Ref = "self"  # what deals it; each of several is "each"
    excess_to: Ref | None = None  # who is dealt what is more than lethal instead (120.4a)
    also: tuple[DealDamage, ...] = ()  # further damage dealt at the same moment
    unpreventable: bool = False  # it cannot be prevented (615.12)


class Destroy(Effect, frozen=True):
    """Destroy permanents (701.8)."""

    what: Ref  # the permanents
    regenerate: bool = True  # false if they cannot be regenerated


class Sacrifice(Effect, frozen=True):
    """Sacrifice permanents (701.21)."""

    what: Ref  # the permanents; with a Choose, each chooser picks among their own
    by: Ref = "you"  # without a Choose, only those that one of these controls are sacrificed


class Move(Effect, frozen=True):
    """Put objects into a zone: exile, return, reanimate, tuck (400.7)."""

    what: Ref  # the objects
    to: Zone  # the zone; a hand, library or graveyard is the owner's
    position: int | Literal["bottom", "shuffled", "random_bottom"] = 1  # in a library; 1 is the top
    controller: Ref | Literal["owner"] = "you"  # on the battlefield, under whose control
    tapped: bool = False  # enters tapped
    attacking: bool = False  # enters attacking
    attacking_like: Ref | None = None  # and attacks what this creature did
    manifested: bool = False  # enters face down, and may be turned up for its mana cost (701.40)
    transformed: bool = False  # enters with its back face up
    counters: tuple[Counters, ...] = ()  # arrives with these
    attached_to: Ref | None = None  # enters attached to this
    changes: tuple[Change, ...] = ()  # what is different about them from the moment they enter (611.2e)
    link: bool = False  # this object's other abilities know them as "linked" (607.2a)
    until_leaves: bool = False  # they return when this permanent leaves the battlefield (610.3)
    warded: bool = False  # while manifested it has ward {2} (701.58a)
    face_down: bool = False  # they are exiled or enter face down (406.3, 708.3)
    by: Ref | None = None  # who orders them in a library, if not their owner; or shuffles theirs in any case


class Simultaneously(Effect, frozen=True):
    """Sacrifice some permanents and put some cards onto the battlefield, as one event."""

    sacrifice: Sacrifice  # of permanents that are known already
    move: Move  # with nothing to be done once they are there


class Draw(Effect, frozen=True):
    """Draw cards, one at a time (121)."""

    scales = True
    amount: Amount = 1  # how many; the drawer is "affected"
    who: Ref = "you"  # who draws


class Discard(Effect, frozen=True):
    """Discard cards (701.9)."""

    scales = True
    amount: Amount | Literal["all"] = 1  # how many
    who: Ref = "you"  # who discards
    fits: Filter | None = None  # only cards that fit this
    chooser: Ref | None = None  # who picks them, if not the one who discards
    at_random: bool = False  # nobody picks them
    up_to: bool = False  # fewer may be discarded


class Mill(Effect, frozen=True):
    """Mill cards (701.17)."""

    scales = True
    amount: Amount = 1  # how many; the player is "affected"
    who: Ref = "you"  # whose


class Search(Effect, frozen=True):
    """Search a library (701.23). What is found is the "result"; moving and shuffling are said apart."""

    fits: Filter  # what to find; with any quality, the search may fail
    count: Amount = 1  # how many
    up_to: bool = False  # fewer may be found even without a quality
    who: Ref = "you"  # who searches
    of: Ref | None = None  # whose library, if not their own
    also: tuple[Zone, ...] = ()  # further zones of that player, in which the search may fail too
    any_number: bool = False  # any number may be found, whatever `count` is
    thorough: bool = False  # the graveyard is surely searched, so what fits there must be found (701.23b)


class Shuffle(Effect, frozen=True):
    """Shuffle libraries (701.24). The "result" stays."""

    who: Ref = "you"  # whose


class Scry(Effect, frozen=True):
    """Scry or surveil (701.22, 701.25)."""

    scales = True
    amount: Amount = 1  # how many cards
    surveil: bool = False  # to the graveyard instead of the bottom


class Remember(Effect, frozen=True):
    """Choose, reveal or look at something. It is the "result", and stays "remembered"."""

    what: Ref  # the objects or players
    part: bool = False  # it is Picked instead, and what was remembered stays so


class ChoosePile(Effect, frozen=True):
    """Choose a pile (700.3), which is then Picked. Mode 1 is what was Picked, and mode 2 the rest."""

    who: Ref = "you"  # who chooses


class Decide(Effect, frozen=True):
    """Choose a value, which is then "chosen color", "chosen type", "chosen_number" or "chosen_player"."""

    what: Literal[
        "color", "creature_type", "basic_land_type", "card_type", "number", "player", "opponent"
    ]  # of what kind
    but: tuple[str, ...] = ()  # words that may not be chosen
    colorless: bool = False  # that may be chosen in place of a colour


class FlipCoin(Effect, frozen=True):
    """Flip a coin, and win or lose the flip (705.2)."""


class RollDie(Effect, frozen=True):
    """Roll a die (706)."""

    sides: int = 6  # numbered from 1
    plus: Amount = 0  # added to the natural result (706.2)


class SetX(Effect, frozen=True):
    """Work out X once, for the instructions that follow (107.3c, 608.2h)."""

    amount: Amount  # what X is


class GainLife(Effect, frozen=True):
    """Gain life (119.3)."""

    scales = True
    amount: Amount  # how much; the player is "affected"
    who: Ref = "you"  # who gains


class LoseLife(Effect, frozen=True):
    """Lose life (119.3)."""

    scales = True
    amount: Amount  # how much; the player is "affected"
    who: Ref = "you"  # who loses


class SetLife(Effect, frozen=True):
    """Set a life total, by gaining or losing the difference (119.5)."""

    amount: Amount  # the new total; the player is "affected"
    who: Ref = "you"  # whose


class Tap(Effect, frozen=True):
    """Tap permanents (701.26a)."""

    what: Ref  # the permanents


class Untap(Effect, frozen=True):
    """Untap permanents (701.26b)."""

    what: Ref  # the permanents


class PutCounters(Effect, frozen=True):
    """Put counters on objects or players (122)."""

    reports = True
    scales = True
    counter: str  # their kind, such as "+1/+1", "poison" or "energy"
    amount: Amount | Literal["divided"] = 1  # on each, which is "affected"; or as divided on casting
    on: Ref = "self"  # on what


class RemoveCounters(Effect, frozen=True):
    """Remove counters from objects or players (122)."""

    scales = True
    counter: str  # their kind; "any" only with "all"
    amount: Amount | Literal["all"] = 1  # from each
    on: Ref = "self"  # from what


class HandOverCounters(Effect, frozen=True):
    """Give a permanent the counters that another has, or last had (122.5, 122.8)."""

    to: Ref  # which gets them
    of: Ref = "self"  # whose they are
    move: bool = False  # they are taken off, and only if they can be put on


class TakeCounters(Effect, frozen=True):
    """Remove counters, or move them (122.5), where you have a say in how many or which."""

    reports = True
    of: Ref  # from this permanent or player
    counter: str = "any"  # their kind; with "any", the kind of each is an option to choose
    amount: Amount | Literal["all"] = 1  # how many
    up_to: bool = False  # you choose a number, which is at most that
    to: Ref | None = None  # the permanent that they are moved onto


class CreateToken(Effect, frozen=True):
    """Create tokens (111): of a given face, or copies."""

    reports = True
    scales = True
    face: Face | None = None  # what they are
    copy_of: Ref | None = None  # or what they copy
    exceptions: tuple[Change, ...] = ()  # changes that are part of the copy, or numbers such as X/X
    amount: Amount = 1  # how many
    who: Ref = "you"  # who creates them
    tapped: bool = False  # they enter tapped
    attacking: bool = False  # they enter attacking
    against: Ref | None = None  # so many for each of these players, attacking them or their planeswalkers
    blocking: Ref | None = None  # they enter blocking this creature (509.4)
    attached_to: Ref | None = None  # they enter attached to this
    back: Face | None = None  # their back face, if `face` is the front of two
    counters: tuple[Counters, ...] = ()  # they enter with these
    also: tuple[CreateToken, ...] = ()  # further tokens that are created at the same moment


class Counter(Effect, frozen=True):
    """Counter spells or abilities (701.6)."""

    what: Ref  # the spells or abilities
    to: Zone = "graveyard"  # where a countered spell goes; in a library, on top


class CopySpell(Effect, frozen=True):
    """Copy a spell or ability (707.10)."""

    scales = True
    what: Ref  # the spell or ability
    amount: Amount = 1  # how many copies
    new_targets: bool = True  # new targets may be chosen
    exceptions: tuple[Change, ...] = ()  # changes that are part of the copy
    who: Ref = "you"  # who copies it, and so controls the copy
    for_each_other: Filter | None = None  # instead, a copy aimed at each of these that it could be (707.10d)
    aimed_at: Ref | None = None  # the copy targets one of these, and is not made if it cannot (707.10e)


class Retarget(Effect, frozen=True):
    """Choose new targets for a spell or ability, or change its one target (115.7)."""

    what: Ref  # the spell or ability
    must: bool = False  # it is changed if there is another legal target


class Cast(Effect, frozen=True):
    """Cast cards now (608.2g), without paying their mana costs unless another cost is named."""

    what: Ref  # the cards
    copy: bool = False  # cast a copy of each instead (707.12)
    transformed: bool = False  # with its back face up
    optional: bool = True  # you may
    paying: str | None = None  # for this alternative cost, by its keyword
    cost: Cost | None = None  # or for this, in place of the mana cost
    normal_cost: bool = False  # or for the mana cost
    fits: Filter | None = None  # only as a spell that fits this, whose zone is no matter
    then_exiled: bool = False  # if it would go from the stack to a graveyard, it is exiled instead
    terms: CastTerms = CastTerms()  # what else goes with it
    who: Ref = "you"  # who casts it
    lands: bool = False  # a land may be played, if it is that player's turn and a land play is left (305.2b)


class IncreaseSpeed(Effect, frozen=True):
    """Increase your speed by 1 (702.179)."""


ManaLike = Literal["colors", "could_produce", "commander_identity", "produced"]


class AddMana(Effect, frozen=True):
    """Add mana (106.4)."""

    scales = True
    mana: tuple[str, ...]  # the alternatives, each in letters from WUBRGC such as "CC", or "chosen color"
    amount: Amount = 1  # how many times over, all of one alternative
    who: Ref = "you"  # to whose pool
    only_for: ManaUse | None = None  # what it may be spent on, if not anything
    rider: ManaRider | None = None  # what comes of spending it
    mixed: Literal["freely", "all_different"] | None = None  # each mana is chosen by itself
    until_end_of_turn: bool = False  # it stays in the pool as steps and phases end
    like: ManaLike | None = None  # only their colours, what they could or did produce, or your identity
    of: Ref = "self"  # whose colours or mana
    until_end_of_combat: bool = False  # it is not lost as the steps of this combat end


class Attach(Effect, frozen=True):
    """Attach an Aura, Equipment or Fortification (701.3)."""

    reports = True
    to: Ref | None  # the new host; none to unattach
    what: Ref = "self"  # what is attached


class Regenerate(Effect, frozen=True):
    """Give permanents a regeneration shield for this turn (701.19a)."""

    what: Ref = "self"  # the permanents


class SetStatus(Effect, frozen=True):
    """Turn, phase, designate or take out of combat."""

    status: Literal[
        "transformed", "face_down", "face_up", "phased_out", "out_of_combat", "blocked",
        "undamaged", "abandoned",
    ] | Designation  # what it becomes  # fmt: skip
    what: Ref = "self"  # the permanents


class Unlock(Effect, frozen=True):
    """Unlock a door of a Room (709.5e, 709.5f)."""

    what: Ref | None = None  # the Room, of which you choose a door; or this one, as the special action says
    or_lock: bool = False  # an unlocked door may be chosen too, and is locked (709.5g)


class SetAttacking(Effect, frozen=True):
    """State that creatures on the battlefield are attacking (508.4)."""

    what: Ref = "self"  # the creatures
    defender: Ref | None = None  # what they attack, if their controller does not choose freely


class Reselect(Effect, frozen=True):
    """Choose anew what attacking creatures attack (508.7)."""

    what: Ref  # the creatures


class Exchange(Effect, frozen=True):
    """Exchange control of two permanents, or two players' life totals (701.12)."""

    reports = True
    of: Ref  # exactly two, or nothing happens


class EndGame(Effect, frozen=True):
    """Win, lose or draw the game (104)."""

    outcome: Literal["win", "lose", "draw"]  # which
    who: Ref = "you"  # for whom


class ExtraTurn(Effect, frozen=True):
    """Take an extra turn after this one (500.7)."""

    who: Ref = "you"  # who takes it


class ExtraPhases(Effect, frozen=True):
    """Add phases after this one (500.8)."""

    phases: tuple[
        Literal["beginning", "upkeep", "combat", "main"], ...
    ]  # in order; upkeep has that step only
    amount: Amount = 1  # how many times over


class ExtraUpkeep(Effect, frozen=True):
    """Add an upkeep step after this step (500.9)."""


class EndTurn(Effect, frozen=True):
    """End the turn (724)."""

    combat_only: bool = False  # end the combat phase instead, if it is one (724.2)


class GetEmblem(Effect, frozen=True):
    """Get an emblem (114)."""

    abilities: tuple[Ability, ...]  # its abilities
    who: Ref = "you"  # who gets it


class While(Node, frozen=True):
    """For as long as a condition holds; never, if it does not hold at first (611.2b)."""

    condition: Condition  # the condition


class NextTurn(Node, frozen=True):
    """A duration that goes by some player's next turn."""

    of: Ref  # whose
    span: Literal["until", "through", "during"]  # until it begins, until it ends, or only within it


# next_untap: through the next untap step of the controller of what it applies to.
Duration = (
    Literal[
        "end_of_turn", "end_of_combat", "your_next_turn", "your_next_upkeep", "end_of_your_next_turn",
        "your_next_end_step", "next_untap", "forever",
    ]
    | While
    | NextTurn
)  # fmt: skip


class Apply(Effect, frozen=True):
    """Change characteristics or control. The objects and numbers are fixed now (611.2c, 608.2h)."""

    what: Ref  # the objects, each of which is "affected"
    changes: tuple[Change, ...]  # what changes
    duration: Duration = "end_of_turn"  # for how long
    ends_for: Cost | None = None  # you may pay this, as a special action, to end the effect (116.2c)


class Impose(Effect, frozen=True):
    """Set up a rule, replacement or prevention. Its filters also take in what comes later (611.2c)."""

    ability: Ability  # a Rule, Permit, Replace, Prevent or Enters
    duration: Duration = "end_of_turn"  # for how long


class Delay(Effect, frozen=True):
    """Create a delayed triggered ability (603.7). It knows this ability's targets and "result"."""

    ability: Triggered  # the ability; with no event it is reflexive and triggers at once (603.12)
    duration: Duration = "forever"  # how long it waits
    repeats: bool = False  # it triggers every time, and not only the next


class May(Effect, frozen=True):
    """An optional effect or payment (118.12). "Unless" is a cost with `otherwise`."""

    effects: tuple[Effect, ...] = ()  # what follows a yes; without a cost, the first must be possible
    cost: Cost | None = None  # what a yes pays
    otherwise: tuple[Effect, ...] = ()  # what follows a no, or when it cannot be done
    who: Ref = "you"  # who decides
    partly: bool = False  # the second effect is part of the option, and may be chosen for its own sake
    together: bool = False  # all decide, and then "willing" follow `effects` and "unwilling" `otherwise`


class If(Effect, frozen=True):
    """Effects on a condition that is checked now."""

    condition: Condition  # the condition
    effects: tuple[Effect, ...] = ()  # if it holds
    otherwise: tuple[Effect, ...] = ()  # if not


class Announce(Effect, frozen=True):
    """Say that something for which a keyword has a word has happened, so that it can trigger."""

    event: KeywordEvent  # what; you are its player
    subject: Ref = "self"  # to what, or by what
    other: Ref | None = None  # its counterpart


class Instruct(Effect, frozen=True):
    """Have players follow instructions, in turn order, each as the "you" of them."""

    who: Ref  # the players
    effects: tuple[Effect, ...]  # what each does


class ForEach(Effect, frozen=True):
    """Effects for one after another, in turn order. What is simultaneous takes a plural reference instead."""

    of: Ref  # each of which is "each"
    effects: tuple[Effect, ...]  # what is done
    at_once: bool = False  # they would act at one moment (101.4), so more than one is not supported


class Pick(Effect, frozen=True):
    """One of several effects, chosen on resolution as a mode is: "tap or untap", "your choice of"."""

    options: tuple[tuple[Effect, ...], ...]  # the alternatives
    who: Ref = "you"  # who chooses
