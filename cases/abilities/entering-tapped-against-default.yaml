id: entering-tapped-against-default
title: A permanent enters untapped unless its own ability says otherwise
why: >-
  The Ghoul's ability works as it enters, and the Corpse has none.
rules: [113.6h, 110.5b]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Swamp]
    hand: [Diregraf Ghoul, Walking Corpse]
  bob: {}
script:
  - cast: Diregraf Ghoul
  - resolve: all
  - cast: Walking Corpse
  - resolve: all
expect:
  objects: {Diregraf Ghoul: {tapped: true}, Walking Corpse: {tapped: false}}
