id: recast-creature-has-its-abilities-back
title: A creature that lost its abilities has them again after it is bounced and recast
why: Humble's effect stayed with the old object, although it is still the same turn.
rules: [400.7]
editions: {from: 2000}
players:
  alice:
    battlefield: [Wind Drake, 4 Island]
    hand: [Unsummon]
  bob:
    battlefield: [2 Plains]
    hand: [Humble]
script:
  - cast: Humble
    targets: [Wind Drake]
  - resolve: all
  - cast: Unsummon
    targets: [Wind Drake]
  - resolve: all
  - cast: Wind Drake
  - resolve: all
expect:
  objects: {Wind Drake: {zone: battlefield, pt: 2/2, has: [flying]}}
