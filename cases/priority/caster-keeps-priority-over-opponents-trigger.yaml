id: caster-keeps-priority-over-opponents-trigger
title: A nonactive caster still has priority after the spell sets off the opponent's trigger
why: The trigger goes above the spell, and then priority goes to the player who was due to get it.
rules: [117.5, 117.3c, 601.2i]
editions: {from: 2000}
players:
  alice: {battlefield: [Pyrostatic Pillar]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Shock
    targets: [alice]
expect:
  stack: [{ability: Pyrostatic Pillar}, Shock]
  priority: bob
