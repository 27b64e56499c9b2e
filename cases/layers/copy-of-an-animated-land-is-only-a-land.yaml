id: copy-of-an-animated-land-is-only-a-land
title: Clone of an animated Mishra's Factory enters as a plain land
why: The animation is applied after copying, and only to the original.
rules: [613.1a, 613.1d, 613.2c]
editions: {from: 2003}
players:
  alice:
    battlefield: [{card: Mishra's Factory, as: factory, tapped: true}, Hill Giant, 5 Island]
    hand: [{card: Clone, as: clone}]
  bob: {}
script:
  - activate: factory
    ability: 2
  - resolve: all
  - cast: clone
  - resolve: all
    choices: [{may: true, optional: true}, {pick: [factory]}]
expect:
  objects: {clone: {zone: battlefield, types: [Land]}, factory: {pt: 2/2}}
