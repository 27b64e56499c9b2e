id: copy-exception-adds-a-type
title: Phyrexian Metamorph copying Maro is an artifact whose size its controller's hand defines
why: The exception adds a card type to the copiable values, and takes nothing away.
rules: [707.9b, 613.1a]
editions: {from: 2014}
players:
  alice: {battlefield: [4 Island], life: 1, hand: [{card: Phyrexian Metamorph, as: mimic}, 3 Forest]}
  bob: {battlefield: [{card: Maro, as: original}], hand: [Swamp]}
script:
  - cast: mimic
  - resolve: top
    choices: [{may: true, optional: true}, {pick: [original], optional: true}]
expect:
  objects: {mimic: {zone: battlefield, pt: 3/3, types: [Artifact, Creature]}, original: {pt: 1/1}}
