id: band-has-attackers-only
title: A creature that stays home cannot be in a band
why: Bands are made of the creatures that were chosen to attack.
rules: [508.1e, 702.22c]
editions: {from: 2003}
players:
  alice: {battlefield: [Benalish Hero, Hill Giant, Grizzly Bears]}
  bob: {battlefield: [Wall of Stone]}
script:
  - attack: [Benalish Hero, Hill Giant]
    choices: [{bands: [[Benalish Hero, Hill Giant]], refuse: [[[Benalish Hero, Grizzly Bears]]]}]
  - block: {Wall of Stone: Benalish Hero}
  - advance: end_combat
expect:
  objects: {Wall of Stone: {damage: 4}}
