id: blocking-one-of-a-band-blocks-all
title: A creature that blocks one member of a band blocks the other as well
why: The Giant is blocked by the same Wall, so its damage goes there and not to the player.
rules: [508.1e, 702.22c, 702.22h]
editions: {from: 2003}
players:
  alice: {battlefield: [Benalish Hero, Hill Giant]}
  bob: {battlefield: [Wall of Stone]}
script:
  - attack: [Benalish Hero, Hill Giant]
    choices: [{bands: [[Benalish Hero, Hill Giant]]}]
  - block: {Wall of Stone: Benalish Hero}
  - advance: end_combat
expect:
  objects: {Wall of Stone: {damage: 4}}
  players: {bob: {life: 20}}
