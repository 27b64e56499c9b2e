id: this-turn-effect-ends-in-cleanup
title: Silence still holds in the end step and is over by the next upkeep
why: An effect for this turn ends at the same point as one that lasts until end of turn.
rules: [514.2]
editions: {from: 2000}
players:
  alice: {battlefield: [Plains], hand: [Silence]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Silence
  - advance: end
  - cast: Shock
    targets: [alice]
    illegal: true
  - advance: upkeep
  - cast: Shock
    targets: [alice]
  - resolve: all
expect:
  players: {alice: {life: 18}}
