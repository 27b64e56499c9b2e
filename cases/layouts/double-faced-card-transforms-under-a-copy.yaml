id: double-faced-card-transforms-under-a-copy
title: A double-faced card that copies a Human transforms, and shows it once the copy ends
why: It stays an Elite Vanguard for the turn. In the next it is the Antagonizer.
rules: [712.9]
examples: [712.9/2]
editions: {from: 2026}
players:
  alice: {battlefield: [Island, 4 Forest, Thraben Gargoyle, Elite Vanguard], hand: [Cytoshape, Moonmist]}
  bob: {}
script:
  - {cast: Cytoshape, targets: [Thraben Gargoyle]}
  - {resolve: all, choices: [{pick: [Elite Vanguard]}]}
  - cast: Moonmist
  - resolve: all
  - expect: {objects: {Thraben Gargoyle: {pt: 2/1}}}
  - advance: upkeep
expect:
  objects: {Thraben Gargoyle: {pt: 4/2}}
