id: fog-with-damage-on-the-stack-prevents-it
title: Fog cast with combat damage on the stack prevents that damage
why: Assigned damage has not been dealt yet, so a prevention effect that begins in between still applies.
rules: [310.2]
claims: [combat.damage-on-stack]
editions: {until: 2003}
players:
  alice: {battlefield: [Hill Giant]}
  bob: {battlefield: [Forest], hand: [Fog]}
script:
  - attack: [Hill Giant]
  - advance: combat_damage
  - cast: Fog
  - expect: {stack: [Fog, combat damage]}
  - advance: end_combat
expect:
  players: {bob: {life: 20}}
