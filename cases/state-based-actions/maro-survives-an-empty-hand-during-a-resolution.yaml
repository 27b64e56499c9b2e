id: maro-survives-an-empty-hand-during-a-resolution
title: Maro survives Tolarian Winds
why: >-
  Maro is 0/0 between the discard and the draw, but nothing is checked until the spell is done, and by then
  it is 4/4 again.
rules: [704.4]
examples: [704.4/1]
claims: [sbe.maro, faq.mid-resolution]
editions: {from: 2000}
players:
  alice: {battlefield: [Maro, 2 Island], hand: [Tolarian Winds, 4 Forest]}
  bob: {}
script:
  - expect: {objects: {Maro: {pt: 5/5}}}
  - cast: Tolarian Winds
  - expect: {objects: {Maro: {pt: 4/4}}}
  - resolve: top
expect:
  objects: {Maro: {zone: battlefield, pt: 4/4}}
  players: {alice: {hand: 4, graveyard: 5}}
