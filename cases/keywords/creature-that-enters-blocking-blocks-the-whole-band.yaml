id: creature-that-enters-blocking-blocks-the-whole-band
title: A token that enters blocking one member of a band blocks the other too
why: The rule covers every way of becoming blocked by a creature, not only the declaration.
rules: [702.22h, 702.22k]
editions: {from: 2014}
players:
  alice: {battlefield: [Benalish Hero, Hill Giant]}
  bob: {battlefield: [3 Forest], hand: [Flash Foliage]}
script:
  - attack: [Benalish Hero, Hill Giant]
    choices: [{bands: [[Benalish Hero, Hill Giant]]}]
  - block: {}
  - {cast: Flash Foliage, targets: [Benalish Hero]}
  - resolve: all
  - advance: end_combat
    choices: [{assign: {Hill Giant: 1}, by: alice}]
expect:
  objects: {Hill Giant: {damage: 1}}
  players: {bob: {life: 20}}
