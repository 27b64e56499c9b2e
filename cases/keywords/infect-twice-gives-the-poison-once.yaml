id: infect-twice-gives-the-poison-once
title: Glistener Elf with Tainted Strike gives two poison counters and not four
why: A second instance of infect adds nothing.
rules: [702.90f]
editions: {from: 2014}
players:
  alice: {battlefield: [Glistener Elf, Swamp], hand: [Tainted Strike]}
  bob: {}
script:
  - {cast: Tainted Strike, targets: [Glistener Elf]}
  - attack: [Glistener Elf]
  - advance: end_combat
expect:
  players: {bob: {poison: 2, life: 20}}
