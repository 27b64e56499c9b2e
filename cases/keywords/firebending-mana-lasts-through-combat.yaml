id: firebending-mana-lasts-through-combat
title: Firebending's mana stays through the steps of combat, and no longer
why: It is there in the end of combat step, and gone in the main phase.
rules: [702.189a]
editions: {from: 2026}
players:
  alice: {battlefield: [Fire Sages]}
  bob: {}
script:
  - attack: [Fire Sages]
  - advance: end_combat
  - expect: {players: {alice: {mana: R}, bob: {life: 18}}}
  - advance: main2
expect:
  players: {alice: {mana: ""}}
