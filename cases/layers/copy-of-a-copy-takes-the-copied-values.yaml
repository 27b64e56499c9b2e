id: copy-of-a-copy-takes-the-copied-values
title: Clone copies what another Clone has become, though the original is gone
why: A copy effect changes the values that further copies see.
rules: [613.2a, 613.2c]
editions: {from: 2003}
players:
  alice:
    battlefield: [Hill Giant, 9 Island]
    hand: [{card: Clone, as: first}, {card: Clone, as: second}, Unsummon]
  bob: {battlefield: [{card: Wind Drake, as: drake}]}
script:
  - cast: first
  - resolve: all
    choices: [{may: true, optional: true}, {pick: [drake]}]
  - cast: Unsummon
    targets: [drake]
  - resolve: all
  - cast: second
  - resolve: all
    choices: [{may: true, optional: true}, {pick: [first]}]
expect:
  objects: {second: {pt: 2/2, has: [flying]}, drake: {zone: hand}}
