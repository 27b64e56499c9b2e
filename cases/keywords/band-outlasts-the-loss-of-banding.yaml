id: band-outlasts-the-loss-of-banding
title: A band is still blocked as one after its only member with banding has lost it
why: The ability is needed to form the band, and not to keep it.
rules: [702.22e]
editions: {from: 2003}
players:
  alice: {battlefield: [Benalish Hero, Hill Giant]}
  bob: {battlefield: [Wall of Stone, 2 Plains], hand: [Humble]}
script:
  - attack: [Benalish Hero, Hill Giant]
    choices: [{bands: [[Benalish Hero, Hill Giant]]}]
  - {cast: Humble, targets: [Benalish Hero]}
  - resolve: all
  - block: {Wall of Stone: Benalish Hero}
  - advance: end_combat
expect:
  objects: {Wall of Stone: {damage: 3}, Benalish Hero: {lacks: [banding]}}
  players: {bob: {life: 20}}
