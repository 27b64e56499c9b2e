id: later-sentence-modifies-an-earlier-one
title: Terror destroys a creature through a regeneration shield
why: Its second sentence changes how the first works, and is not a step that comes too late.
rules: [608.2c]
editions: {from: 2000}
players:
  alice: {battlefield: [2 Swamp], hand: [Terror]}
  bob: {battlefield: [Uthden Troll, Mountain]}
script:
  - cast: Terror
    targets: [Uthden Troll]
  - activate: Uthden Troll
  - resolve: all
expect:
  objects: {Uthden Troll: {zone: graveyard}}
