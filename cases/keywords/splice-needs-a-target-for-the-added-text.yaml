id: splice-needs-a-target-for-the-added-text
title: A card cannot be spliced if its text would have no target
why: There is no creature for Kodama's Might until Ornithopter has been cast.
rules: [702.47b]
editions: {from: 2026}
players:
  alice: {battlefield: [Mountain, Forest], hand: [Lava Spike, Kodama's Might, Ornithopter]}
  bob: {}
script:
  - {cast: Lava Spike, costs: [splice], targets: [bob], choices: [{pick: [Kodama's Might]}], illegal: true}
  - cast: Ornithopter
  - resolve: all
  - cast: Lava Spike
    costs: [splice]
    targets: [bob, Ornithopter]
    choices: [{pick: [Kodama's Might], optional: true}]
  - resolve: all
expect:
  objects: {Ornithopter: {pt: 2/4}}
  players: {bob: {life: 17}}
