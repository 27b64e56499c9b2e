id: started-effect-keeps-the-objects-it-began-with
title: March of the Machines sizes the artifacts that it has just made creatures
why: >-
  By the time size is set the artifact is a creature and no longer fits the description, but the effect
  stays with what it first applied to.
rules: [613.6, 613.1d]
examples: [613.6/3]
editions: {from: 2014}
players:
  alice: {battlefield: [March of the Machines, Urza's Armor, Ornithopter]}
  bob: {}
expect:
  objects: {Urza's Armor: {types: [Artifact, Creature], pt: 6/6}, Ornithopter: {pt: 0/2}}
