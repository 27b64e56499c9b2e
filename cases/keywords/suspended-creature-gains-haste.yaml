id: suspended-creature-gains-haste
title: A creature cast by suspend can attack at once
why: The Halberdier loses its last counter in the upkeep, is cast, and has haste.
rules: [702.62a]
editions: {from: 2026}
start: {step: end, active: bob}
players:
  alice: {exile: [{card: Keldon Halberdier, counters: {time: 1}}]}
  bob: {}
script:
  - {advance: main1, turn: 1, choices: [{may: true, optional: true}]}
  - attack: [Keldon Halberdier]
  - advance: end_combat
expect:
  players: {bob: {life: 16}}
