id: copy-of-a-humbled-creature-has-its-abilities
title: Clone of a Wind Drake under Humble is a 2/2 flyer
why: Losing abilities and having a size set are no part of what is copied.
rules: [613.1a, 613.2c]
editions: {from: 2000}
players:
  alice:
    battlefield: [Hill Giant, Plains, 5 Island]
    hand: [Humble, {card: Clone, as: clone}]
  bob: {battlefield: [{card: Wind Drake, as: drake}]}
script:
  - cast: Humble
    targets: [drake]
  - resolve: all
  - cast: clone
  - resolve: all
    choices: [{may: true, optional: true}, {pick: [drake]}]
expect:
  objects: {clone: {pt: 2/2, has: [flying]}, drake: {pt: 0/1, lacks: [flying]}}
