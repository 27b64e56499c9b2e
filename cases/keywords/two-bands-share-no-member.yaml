id: two-bands-share-no-member
title: A player can attack with two bands, but no creature can be in both
why: Each band stands alone, so the block on one lets the other through.
rules: [702.22c]
editions: {from: 2003}
players:
  alice: {battlefield: [Benalish Hero, Timber Wolves, Hill Giant, Grizzly Bears]}
  bob: {battlefield: [Wall of Stone]}
script:
  - attack: [Benalish Hero, Timber Wolves, Hill Giant, Grizzly Bears]
    choices:
      - bands: [[Benalish Hero, Hill Giant], [Timber Wolves, Grizzly Bears]]
        refuse:
          - [[Benalish Hero, Hill Giant], [Timber Wolves, Hill Giant]]
  - block: {Wall of Stone: Benalish Hero}
  - advance: end_combat
expect:
  objects: {Wall of Stone: {damage: 4}}
  players: {bob: {life: 17}}
