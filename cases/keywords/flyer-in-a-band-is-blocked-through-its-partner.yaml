id: flyer-in-a-band-is-blocked-through-its-partner
title: A flyer in a band is blocked by a creature without flying that blocks its partner
why: >-
  The Drake keeps flying and the Hero does not gain it, so only the Hero can be named in the block. That
  block then spreads to the Drake.
rules: [702.22g, 702.22h]
editions: {from: 2003}
players:
  alice: {battlefield: [Benalish Hero, Wind Drake]}
  bob: {battlefield: [Wall of Stone]}
script:
  - attack: [Benalish Hero, Wind Drake]
    choices: [{bands: [[Benalish Hero, Wind Drake]]}]
  - block: {Wall of Stone: Benalish Hero}
    refuse: [{Wall of Stone: Wind Drake}]
  - advance: end_combat
expect:
  objects:
    Wall of Stone: {damage: 3}
    Benalish Hero: {lacks: [flying]}
    Wind Drake: {has: [flying], lacks: [banding]}
  players: {bob: {life: 20}}
