id: added-type-is-copied-again
title: A type that a copy effect adds is part of what a later copy gets
why: Copy Artifact is an enchantment Juggernaut, and so is its Clone.
rules: [707.9, 707.9b]
examples: [707.9b/1]
editions: {from: 2026}
players:
  alice: {battlefield: [6 Island, Juggernaut], hand: [Copy Artifact, Clone]}
  bob: {}
script:
  - cast: Copy Artifact
  - {resolve: all, choices: [{may: true}]}
  - cast: Clone
  - {resolve: all, choices: [{may: true}, {pick: [Copy Artifact]}]}
expect:
  objects: {Clone: {types: [Artifact, Creature, Enchantment]}}
