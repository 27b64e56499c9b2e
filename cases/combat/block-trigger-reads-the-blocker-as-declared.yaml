id: block-trigger-reads-the-blocker-as-declared
title: A blocker made an artifact afterwards does not set off a trigger on artifact blockers
why: The condition is tested as the creature becomes a blocker. Only Ornithopter was an artifact then.
rules: [509.3f]
examples: [509.3f/1]
editions: {from: 2000}
players:
  alice:
    battlefield: [{card: Tel-Jilad Wolf, as: first}, {card: Tel-Jilad Wolf, as: second}, Liquimetal Coating]
  bob: {battlefield: [Ornithopter, Wall of Wood]}
script:
  - attack: [first, second]
  - block: {Ornithopter: first, Wall of Wood: second}
  - {activate: Liquimetal Coating, targets: [Wall of Wood]}
  - resolve: all
expect:
  objects: {first: {pt: 5/5}, second: {pt: 2/2}, Wall of Wood: {types: [Artifact, Creature]}}
