"""The abilities that keywords stand for (702). Those that only change a rule are in that rule's module."""

from collections.abc import Callable
from functools import lru_cache

from mtg_oracle import vocabulary as v
from mtg_oracle.errors import NotSupported
from mtg_oracle.vocabulary.words import COLORS, EVERY_CREATURE_TYPE, MANA_OF_LAND, PLAIN_KEYWORDS

_CREATURE = ("Creature",)
_ENTERS = (v.On("moves", "self", destination="battlefield"),)
_DIES = (v.On("moves", "self", origin="battlefield", destination="graveyard"),)
_ATTACKS = (v.On("attacks", "self"),)
_BLOCKED = (v.On("becomes_blocked", "self", per="subject"),)
_UPKEEP = (v.On("step", step="upkeep", player="you"),)
_END_STEP = (v.On("step", step="end"),)
_SACRIFICE = (v.Sacrifice("self"),)
_YOUR_CREATURES = v.Filter(_CREATURE, controller="you")
_ATTACKERS = v.Filter(("Creature", "attacking"))
_ANYWHERE = v.Filter(either=(v.Filter(), v.Filter(zone="hand"), v.Filter(zone="graveyard")))
_HASTE = (v.Grant(("haste",)),)

Abilities = tuple[v.Ability, ...]


@lru_cache(maxsize=1024)
def keyword_named(text: str) -> v.Keyword:
    """A keyword from its short form: "flying", "swampwalk", "protection from red"."""
    name, _, color = text.partition(" from ")
    if text in PLAIN_KEYWORDS:
        return v.Keyword(text)
    if name in ("protection", "hexproof") and color in COLORS:
        return v.Keyword(name, quality=v.Filter((color,)))
    if text.endswith("walk") and (land := text.removesuffix("walk").capitalize()) in MANA_OF_LAND:
        return v.Keyword("landwalk", quality=v.Filter((land,)))
    raise NotSupported(f"the keyword {text!r} is not known")


@lru_cache(maxsize=1024)
def names_of(keyword: v.Keyword) -> frozenset[str]:
    """The words that a keyword answers to: its name, and its short form if it has one."""
    if keyword.quality is None:
        return frozenset({keyword.name})
    words = keyword.quality.all if len(keyword.quality.all) == 1 else keyword.quality.any
    if keyword.quality not in (v.Filter(all=words), v.Filter(any=words)):
        words = ()
    if keyword.name == "landwalk":
        return frozenset({"landwalk", *(f"{word.lower()}walk" for word in words)})
    # "Hexproof from" is a narrower ability, so it must not pass for plain hexproof.
    general = "hexproof from" if keyword.name == "hexproof" else keyword.name
    return frozenset({general, *(f"{keyword.name} from {word}" for word in words if word in COLORS)})


@lru_cache(maxsize=4096)
def stands_for(keyword: v.Keyword) -> Abilities:
    meaning = _MEANINGS.get(keyword.name)
    return meaning(keyword) if meaning else ()


def _when(on: tuple[v.On, ...], *effects: v.Effect, condition: v.Condition | None = None) -> v.Triggered:
    return v.Triggered(on=on, effects=effects, condition=condition)


def _pump(what: v.Ref, power: v.Amount, toughness: v.Amount) -> v.Apply:
    return v.Apply(what, (v.Modify(power, toughness),))


def _has(counter: str) -> v.Condition:
    return v.Compare(v.CountersOn(counter), ">", 0)


def _enters_with(counter: str, amount: int) -> v.Enters:
    return v.Enters(counters=(v.Counters(counter, amount),))


def _cost(keyword: v.Keyword) -> v.Cost:
    return keyword.cost or v.Cost()


def _attaches(keyword: v.Keyword, host: str) -> Abilities:
    slot = v.Slot(keyword.quality or v.Filter((host,), controller="you"))
    return (v.Activated((v.Attach(v.Target()),), (slot,), cost=_cost(keyword), sorcery=True),)


def _returns_with(counter: str) -> Abilities:
    back = v.Move("subject", "battlefield", controller="owner", counters=(v.Counters(counter),))
    return (_when(_DIES, back, condition=v.Not(_has(counter))),)


def _cycling(keyword: v.Keyword) -> Abilities:
    """With a quality it is typecycling (702.29e)."""
    effects: tuple[v.Effect, ...] = (v.Draw(),)
    if keyword.quality:
        effects = (v.Search(keyword.quality), v.Move("result", "hand"), v.Shuffle())
    cost = v.changed(_cost(keyword), discard="self")
    return (v.Activated(effects, cost=cost, zone="hand", cycling=True),)


def _crew(keyword: v.Keyword) -> Abilities:
    crew = v.Choose(v.Filter(_CREATURE, but="self"), any_number=True, total_power=keyword.amount)
    return (
        v.Activated(
            (v.Apply("self", (v.AddTypes(("Artifact", "Creature")),)),), cost=v.Cost(tap_others=crew)
        ),
    )


def _cumulative_upkeep(keyword: v.Keyword) -> Abilities:
    cost, age = _cost(keyword), v.CountersOn("age")
    if cost != v.Cost(cost.mana, life=cost.life):
        raise NotSupported("cumulative upkeep is known only for mana and life")
    pay = v.May(cost=v.Cost(cost.mana, times=age, life=v.Times(age, cost.life)), otherwise=_SACRIFICE)
    return (_when(_UPKEEP, v.PutCounters("age"), pay, condition="present"),)


def _evolve(_: v.Keyword) -> Abilities:
    stats: tuple[v.StatName, ...] = ("power", "toughness")
    bigger = v.AnyOf(tuple(v.Compare(v.Stat(stat, "subject"), ">", v.Stat(stat)) for stat in stats))
    on = v.On("moves", _YOUR_CREATURES, destination="battlefield")
    return (_when((on,), v.PutCounters("+1/+1"), condition=bigger),)


def _madness(_: v.Keyword) -> Abilities:
    offer = v.Triggered(
        (v.Cast("subject", paying="madness"), v.If(v.Not("done"), (v.Move("subject", "graveyard"),)))
    )
    return (v.Replace(v.On("discards", "self"), to="exile", effects=(v.Delay(offer),), zone="hand"),)


def _ninjutsu(keyword: v.Keyword) -> Abilities:
    cost = v.changed(
        _cost(keyword), bounce=v.Choose(v.changed(_YOUR_CREATURES, all=("Creature", "unblocked")))
    )
    enter = v.Move("self", "battlefield", tapped=True, attacking=True, attacking_like="paid")
    return (v.Activated((enter,), cost=cost, zone="hand"),)


def _mentor(_: v.Keyword) -> Abilities:
    lesser = v.changed(_ATTACKERS, bounds=(v.Bound("power", "<", v.Stat("power")),))
    return (v.Triggered((v.PutCounters("+1/+1", on=v.Target()),), (v.Slot(lesser),), on=_ATTACKS),)


def _modular(keyword: v.Keyword) -> Abilities:
    give = v.May((v.PutCounters("+1/+1", v.CountersOn("+1/+1"), v.Target()),))
    slot = v.Slot(v.Filter(("Artifact", "Creature")))
    return (_enters_with("+1/+1", keyword.amount), v.Triggered((give,), (slot,), on=_DIES))


def _rampage(keyword: v.Keyword) -> Abilities:
    bonus = v.Times(keyword.amount, v.Sum((v.Count(v.Filter(blocking="self")), -1)))
    return (_when(_BLOCKED, _pump("self", bonus, bonus)),)


def _renown(keyword: v.Keyword) -> Abilities:
    on = v.On("damage", "self", "players", combat=True)
    grow = v.PutCounters("+1/+1", keyword.amount)
    return (
        _when((on,), grow, v.SetStatus("renowned"), condition=v.Is("self", v.Filter(none=("renowned",)))),
    )


def _unearth(keyword: v.Keyword) -> Abilities:
    effects = (
        v.Move("self", "battlefield"),
        v.Remember("result"),
        v.Apply("remembered", _HASTE, "forever"),
        v.Delay(_when(_END_STEP, v.Move("remembered", "exile"))),
        v.Impose(v.Replace(v.On("moves", "remembered", origin="battlefield"), to="exile"), "forever"),
    )
    return (v.Activated(effects, cost=_cost(keyword), zone="graveyard", sorcery=True),)


def _vanishing(keyword: v.Keyword) -> Abilities:
    last = (v.On("counters_removed", "self", counter="time"),)
    return (
        _enters_with("time", keyword.amount),
        _when(_UPKEEP, v.RemoveCounters("time"), condition=_has("time")),
        v.Triggered(_SACRIFICE, on=last, provided=v.Not(_has("time"))),
    )


def _ward(keyword: v.Keyword) -> Abilities:
    on = v.On("becomes_target", "self", v.Filter(controller="opponents"))
    return (
        _when(
            (on,), v.May(cost=_cost(keyword), otherwise=(v.Counter("other"),), who=v.ControllerOf("other"))
        ),
    )


_GERM = v.Face("Phyrexian Germ", "Creature - Phyrexian Germ", pt="0/0", colors=("black",))
_SPIRIT = v.Face("Spirit", "Creature - Spirit", pt="1/1", colors=("white", "black"), keywords=("flying",))
_AS_AURA = (
    v.SetTypes(("Enchantment", "Aura")),
    v.Grant(abilities=(v.Keyword("enchant", quality=v.Filter(_CREATURE)),)),
)
_EARLIER_SPELLS = v.Tally(v.On("casts"), earlier=True)

_MEANINGS: dict[str, Callable[[v.Keyword], Abilities]] = {
    "affinity": lambda k: (
        v.Rule("costs_less", amount=v.Count(v.Filter(controller="you", among=k.quality)), zone="stack"),
    ),
    "afflict": lambda k: (_when(_BLOCKED, v.LoseLife(k.amount, "defending_player")),),
    "afterlife": lambda k: (_when(_DIES, v.CreateToken(_SPIRIT, amount=k.amount)),),
    "annihilator": lambda k: (
        _when(_ATTACKS, v.Sacrifice(v.Choose(v.Filter(), k.amount, by="defending_player"))),
    ),
    "battle cry": lambda k: (_when(_ATTACKS, _pump(v.changed(_ATTACKERS, but="self"), 1, 0)),),
    "bestow": lambda k: (
        v.Continuous("self", _AS_AURA, condition=v.Is("self", v.Filter(("bestowed",))), zone="anywhere"),
    ),
    "bloodthirst": lambda k: (
        v.changed(
            _enters_with("+1/+1", k.amount),
            condition=v.Compare(v.Tally(v.On("damage", other="opponents")), ">", 0),
        ),
    ),
    "bushido": lambda k: (
        _when((v.On("blocks", "self", per="subject"), *_BLOCKED), _pump("self", k.amount, k.amount)),
    ),
    "changeling": lambda k: (v.Continuous("self", (v.AddTypes((EVERY_CREATURE_TYPE,)),), defining=True),),
    "crew": _crew,
    "cumulative upkeep": _cumulative_upkeep,
    "cycling": _cycling,
    "dash": lambda k: (v.Continuous("self", _HASTE, condition=v.Paid("dash")),),
    "decayed": lambda k: (
        v.Rule("cant_block"),
        _when(_ATTACKS, v.Delay(_when((v.On("step", step="end_combat"),), *_SACRIFICE))),
    ),
    "devoid": lambda k: (v.Continuous("self", (v.SetColors(()),), defining=True),),
    "echo": lambda k: (
        _when(
            _UPKEEP,
            v.May(cost=_cost(k), otherwise=_SACRIFICE),
            condition=v.Is("self", v.Filter(("new since upkeep",))),
        ),
    ),
    "equip": lambda k: _attaches(k, "Creature"),
    "evoke": lambda k: (_when(_ENTERS, v.Sacrifice("self", "players"), condition=v.Paid("evoke")),),
    "evolve": _evolve,
    "exalted": lambda k: (
        v.Triggered(
            (_pump("subject", 1, 1),),
            on=(v.On("attacks", _YOUR_CREATURES),),
            provided=v.Compare(v.Count(_ATTACKERS), "=", 1),
        ),
    ),
    "extort": lambda k: (
        _when(
            (v.On("casts", player="you"),),
            v.May((v.LoseLife(1, "opponents"), v.GainLife("result_amount")), v.Cost("{W/B}")),
        ),
    ),
    "fading": lambda k: (
        _enters_with("fade", k.amount),
        _when(_UPKEEP, v.RemoveCounters("fade"), v.If(v.Not("done"), _SACRIFICE)),
    ),
    "flanking": lambda k: (
        _when((v.On("becomes_blocked", "self", v.Filter(none=("flanking",))),), _pump("other", -1, -1)),
    ),
    "fortify": lambda k: _attaches(k, "Land"),
    "living weapon": lambda k: (_when(_ENTERS, v.CreateToken(_GERM), v.Attach("result")),),
    "madness": _madness,
    "mentor": _mentor,
    "modular": _modular,
    "ninjutsu": _ninjutsu,
    "persist": lambda k: _returns_with("-1/-1"),
    "protection": lambda k: (v.Prevent(k.quality, "self"),),
    "prowess": lambda k: (
        _when((v.On("casts", v.Filter(none=_CREATURE), player="you"),), _pump("self", 1, 1)),
    ),
    "rampage": _rampage,
    "renown": _renown,
    "split second": lambda k: (
        v.Rule("cant_be_cast", v.Filter(but="self"), zone="stack"),
        v.Rule("cant_activate", _ANYWHERE, word="nonmana", zone="stack"),
    ),
    "storm": lambda k: (
        v.Triggered((v.CopySpell("self", _EARLIER_SPELLS),), on=(v.On("casts", "self"),), zone="stack"),
    ),
    "umbra armor": lambda k: (
        v.Replace(
            v.On("destroyed", "host"), effects=(v.SetStatus("undamaged", "subject"), v.Destroy("self"))
        ),
    ),
    "undying": lambda k: _returns_with("+1/+1"),
    "unearth": _unearth,
    "vanishing": _vanishing,
    "ward": _ward,
}

# Abilities that come from the rules and not from any text.
SIEGE_DEFEATED = v.Triggered(  # 310.11b
    (v.Move("self", "exile"), v.Cast("result", transformed=True)),
    on=(v.On("counters_removed", "self", counter="defense"),),
    provided=v.Not(_has("defense")),
)
SPEED_RISES = v.Triggered(  # 702.179d
    (v.IncreaseSpeed(),),
    on=(v.On("loses_life", player="opponents", per="batch"),),
    provided="your_turn",
    condition=v.Compare(v.Stat("speed", "you"), "<", 4),
    once_per_turn=True,
)
RADIATION = _when(  # 728.1
    (v.On("step", step="main1"),),
    v.Mill(v.CountersOn("rad", "you")),
    v.SetX(v.Count(v.Fitting("result", v.Filter(none=("Land",))))),
    v.LoseLife("x"),
    v.RemoveCounters("rad", "x", "you"),
)
DASHED_RETURNS = _when(_END_STEP, v.Move("self", "hand"))  # 702.109a
_SHIELD = (v.RemoveCounters("shield"),)
COUNTER_ABILITIES: dict[str, Abilities] = {  # 122.1c, 122.1d, 122.1h
    "shield": (
        v.Replace(v.On("destroyed", "self", by_effect=True), effects=_SHIELD),
        v.Prevent(to="self", effects=_SHIELD),
    ),
    "stun": (v.Replace(v.On("untaps", "self"), effects=(v.RemoveCounters("stun"),)),),
    "finality": (v.Replace(_DIES[0], to="exile"),),
}
