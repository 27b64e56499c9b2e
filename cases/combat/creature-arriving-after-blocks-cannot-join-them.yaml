id: creature-arriving-after-blocks-cannot-join-them
title: A creature cast after blockers are declared does not get to block
why: Blockers are declared once, as the step begins, and nobody has priority in that step until it is done.
rules: [509.1, 509.1h]
claims: [combat.one-declaration]
editions: {from: 2000}
players:
  alice: {battlefield: [Hill Giant]}
  bob: {battlefield: [3 Forest], hand: [Simian Grunts]}
script:
  - attack: [Hill Giant]
  - block: {}
  - cast: Simian Grunts
  - advance: end_combat
expect:
  objects: {Simian Grunts: {zone: battlefield, blocking: false, damage: 0}, Hill Giant: {damage: 0}}
  players: {bob: {life: 17}}
