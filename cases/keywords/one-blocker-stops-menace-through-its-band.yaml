id: one-blocker-stops-menace-through-its-band
title: A lone blocker blocks a creature with menace through its partner in a band
why: Menace restricts only the declaration. Blocking the Hero is legal, and the Brute becomes blocked with it.
rules: [702.22h, 702.111b]
editions: {from: 2019}
players:
  alice: {battlefield: [Benalish Hero, Boggart Brute]}
  bob: {battlefield: [Wall of Stone]}
script:
  - attack: [Benalish Hero, Boggart Brute]
    choices: [{bands: [[Benalish Hero, Boggart Brute]]}]
  - block: {Wall of Stone: Benalish Hero}
    refuse: [{Wall of Stone: Boggart Brute}]
  - advance: end_combat
expect:
  objects: {Wall of Stone: {damage: 4}}
  players: {bob: {life: 20}}
