id: copy-of-a-face-down-creature-is-a-blank
title: Clone of a face-down creature is a colorless 2/2 without creature types
why: The face-down values belong to the first layer, so they are what a copy takes.
rules: [613.2b, 613.2c]
editions: {from: 2014}
players:
  alice:
    battlefield: [Hill Giant, 7 Island]
    hand: [{card: Glacial Stalker, as: stalker}, {card: Clone, as: clone}]
  bob: {}
script:
  - cast: stalker
    costs: [morph]
  - resolve: all
  - cast: clone
  - resolve: all
    choices: [{may: true, optional: true}, {pick: [stalker]}]
expect:
  objects: {clone: {zone: battlefield, pt: 2/2, colors: [], subtypes: []}}
