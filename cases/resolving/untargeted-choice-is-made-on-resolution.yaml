id: untargeted-choice-is-made-on-resolution
title: The creature for Diabolic Edict is picked on resolution, and can be one that arrived in response
why: Only the player is targeted. He chooses among the creatures he controls at that time.
rules: [608.2d]
editions: {from: 2014}
players:
  alice: {battlefield: [Gray Ogre, 2 Swamp], hand: [Diabolic Edict]}
  bob: {battlefield: [Hill Giant, 2 Forest], hand: [Ashcoat Bear]}
script:
  - cast: Diabolic Edict
    targets: [bob]
  - cast: Ashcoat Bear
  - resolve: top
  - resolve: top
    choices: [{pick: [Ashcoat Bear], by: bob, refuse: [[Gray Ogre]]}]
expect:
  objects: {Ashcoat Bear: {zone: graveyard}, Hill Giant: {zone: battlefield}}
