id: prepare-spell-is-copiable
title: A copy of a preparation creature has its prepare spell
why: Clone enters prepared, as what it copies does.
rules: [722.2b]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Island], hand: [Clone]}
  bob: {battlefield: [Goblin Glasswright]}
script:
  - cast: Clone
  - {resolve: all, choices: [{may: true}]}
expect:
  objects: {Clone: {designations: {prepared: true}}}
