id: band-takes-any-number-with-banding
title: Two creatures with banding and one without make a single band
why: Only the members without the ability are limited in number. Blocking that one blocks all three.
rules: [702.22c, 702.22h]
editions: {from: 2003}
players:
  alice: {battlefield: [Benalish Hero, Timber Wolves, Hill Giant]}
  bob: {battlefield: [Wall of Stone]}
script:
  - attack: [Benalish Hero, Timber Wolves, Hill Giant]
    choices: [{bands: [[Benalish Hero, Timber Wolves, Hill Giant]]}]
  - block: {Wall of Stone: Hill Giant}
  - advance: end_combat
expect:
  objects: {Wall of Stone: {damage: 5}}
  players: {bob: {life: 20}}
