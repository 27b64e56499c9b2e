"""Pieces of vocabulary that many keywords are made of."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities
from mtg_oracle.errors import Illegal
from mtg_oracle.state.context import Context

ENTERS = v.On("moves", "self", destination="battlefield")
DIES = v.On("moves", "self", origin="battlefield", destination="graveyard")
ATTACKS = v.On("attacks", "self")
BLOCKS = v.On("blocks", "self", per="subject")
BECOMES_BLOCKED = v.On("becomes_blocked", "self", per="subject")
HITS_A_PLAYER = v.On("damage", "self", "players", combat=True)
YOUR_UPKEEP = v.On("step", step="upkeep", player="you")
END_STEP = v.On("step", step="end")

CREATURES = v.Filter(("Creature",))
YOUR_CREATURES = v.Filter(("Creature",), controller="you")
ATTACKERS = v.Filter(("Creature", "attacking"))

SACRIFICE_IT = v.Sacrifice("self")
GAINS_HASTE = v.Grant(("haste",))


def when(on: v.On, *effects: v.Effect, condition: v.Condition | None = None) -> v.Triggered:
    """The condition is an intervening "if" (603.4)."""
    return v.Triggered(effects, on=(on,), condition=condition)


def when_cast(*effects: v.Effect, condition: v.Condition | None = None) -> v.Triggered:
    return v.changed(when(v.On("casts", "self"), *effects, condition=condition), zone="stack")


def pump(what: v.Ref, power: v.Amount, toughness: v.Amount) -> v.Apply:
    """Until end of turn."""
    return v.Apply(what, (v.Modify(power, toughness),))


def has_counter(kind: str) -> v.Condition:
    return v.Compare(v.CountersOn(kind), ">", 0)


def enters_with(kind: str, amount: v.Amount) -> v.Enters:
    return v.Enters(counters=(v.Counters(kind, amount),))


def cost_of(keyword: v.Keyword) -> v.Cost:
    return keyword.cost or v.Cost()


def attaches_to(keyword: v.Keyword, host_type: str) -> Abilities:
    """For its cost and as a sorcery, to a permanent of yours; its quality narrows which."""
    slot = v.Slot(keyword.quality or v.Filter((host_type,), controller="you"))
    return (v.Activated((v.Attach(v.Target()),), (slot,), cost=cost_of(keyword), sorcery=True),)


def returns_with(kind: str) -> Abilities:
    """When it dies without such a counter, it comes back with one."""
    back = v.Move("subject", "battlefield", controller="owner", counters=(v.Counters(kind),))
    return (when(DIES, back, condition=v.Not(has_counter(kind))),)


def single_words(quality: v.Filter | None) -> tuple[str, ...]:
    """The words of a quality that asks for one word, or for any of several, and for nothing else."""
    if quality is None:
        return ()
    words = quality.all if len(quality.all) == 1 else quality.any
    return words if quality in (v.Filter(all=words), v.Filter(any=words)) else ()


def from_the_graveyard(keyword: v.Keyword, *effects: v.Effect) -> v.Activated:
    """For its cost and as a sorcery, by exiling the card from there."""
    return v.Activated(
        effects, cost=v.changed(cost_of(keyword), exile="self"), zone="graveyard", sorcery=True
    )


def carried_by(token: v.Face) -> Abilities:
    """When the Equipment enters, it brings a token to be attached to."""
    return (when(ENTERS, v.CreateToken(token), v.Attach("result")),)


def tapping_for_power(keyword: v.Keyword, *qualities: str) -> v.Cost:
    """Tap other creatures whose total power is at least its number."""
    others = v.Filter(("Creature", *qualities), but="self")
    return v.Cost(tap_others=v.Choose(others, any_number=True, total_power=keyword.amount))


def own_mana_cost(context: Context) -> v.Cost:
    """As part of another cost. One that the spell lacks cannot be paid (118.6)."""
    if not context.source.now.mana_cost:
        raise Illegal("it has no mana cost to pay")
    return v.Cost(context.source.now.mana_cost)
