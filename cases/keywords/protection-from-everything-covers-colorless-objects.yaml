id: protection-from-everything-covers-colorless-objects
title: Progenitus cannot be targeted by Rod of Ruin or blocked by Ornithopter, and ignores Pyroclasm
why: Protection from everything asks for no quality at all.
rules: [702.16j]
editions: {from: 2014}
players:
  alice: {battlefield: [Progenitus, Hill Giant, Rod of Ruin, 5 Mountain], hand: [Pyroclasm]}
  bob: {battlefield: [{card: Ornithopter, counters: {+1/+1: 1}}]}
script:
  - cast: Pyroclasm
  - resolve: top
  - {activate: Rod of Ruin, targets: [Progenitus], illegal: true}
  - {activate: Rod of Ruin, targets: [bob]}
  - attack: [Progenitus, Hill Giant]
  - block: {Ornithopter: Hill Giant}
    refuse: [{Ornithopter: Progenitus}]
expect:
  objects: {Progenitus: {damage: 0}, Hill Giant: {damage: 2}}
  players: {bob: {life: 19}}
