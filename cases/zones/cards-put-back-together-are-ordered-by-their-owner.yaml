id: cards-put-back-together-are-ordered-by-their-owner
title: Brainstorm's two cards go on top in the order that their owner picks
why: >-
  They arrive at once, so the owner arranges them.
rules: [401.4]
editions: {from: 2026}
players:
  alice:
    battlefield: [Island]
    hand: [Brainstorm]
    library: [Forest, Swamp, Mountain, Plains]
  bob: {}
script:
  - cast: Brainstorm
  - resolve: top
    choices: [{pick: [Forest, Swamp]}, {order: [Swamp, Forest], optional: true}]
expect:
  players: {alice: {hand: [Mountain], library_top: [Swamp, Forest, Plains]}}
