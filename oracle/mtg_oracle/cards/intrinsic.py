"""Abilities that come from the rules and not from any text."""

from mtg_oracle import vocabulary as v

SIEGE_DEFEATED = v.Triggered(  # 310.11b
    (v.Move("self", "exile"), v.Cast("result", transformed=True)),
    on=(v.On("counters_removed", "self", counter="defense"),),
    provided=v.Not(v.Compare(v.CountersOn("defense"), ">", 0)),
)
SPEED_RISES = v.Triggered(  # 702.179d
    (v.IncreaseSpeed(),),
    on=(v.On("loses_life", player="opponents", per="batch"),),
    provided="your_turn",
    condition=v.Compare(v.Stat("speed", "you"), "<", 4),
    once_per_turn=True,
)
RADIATION = v.Triggered(  # 728.1
    (
        v.Mill(v.CountersOn("rad", "you")),
        v.SetX(v.Count(v.Fitting("result", v.Filter(none=("Land",))))),
        v.LoseLife("x"),
        v.RemoveCounters("rad", "x", "you"),
    ),
    on=(v.On("step", step="main1"),),
)
_SHIELD = (v.RemoveCounters("shield"),)
COUNTER_ABILITIES: dict[str, tuple[v.Ability, ...]] = {  # 122.1c, 122.1d, 122.1h
    "shield": (
        v.Replace(v.On("destroyed", "self", by_effect=True), effects=_SHIELD),
        v.Prevent(to="self", effects=_SHIELD),
    ),
    "stun": (v.Replace(v.On("untaps", "self"), effects=(v.RemoveCounters("stun"),)),),
    "finality": (
        v.Replace(v.On("moves", "self", origin="battlefield", destination="graveyard"), to="exile"),
    ),
}
