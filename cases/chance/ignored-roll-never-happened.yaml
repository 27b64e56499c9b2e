id: ignored-roll-never-happened
title: Of two dice the ignored one has no effect
why: Pixie Guide adds a die. The 20 counts, and Brazen Dwarf triggers once.
rules: [706.6]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Island, Pixie Guide, Brazen Dwarf], hand: [Contact Other Plane]}
  bob: {}
script:
  - cast: Contact Other Plane
  - {resolve: all, choices: [{die: 20}, {die: 3}, {pick: []}]}
expect:
  players: {alice: {hand: 3}, bob: {life: 19}}
