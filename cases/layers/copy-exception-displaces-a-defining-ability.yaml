id: copy-exception-displaces-a-defining-ability
title: Quicksilver Gargantuan copying Nightmare is a 7/7 flyer, whatever Swamps there are
why: >-
  An exception that gives a size leaves out the copied ability that would define the size. The other abilities
  are copied.
rules: [707.9d, 707.9b, 613.1a]
editions: {from: 2014}
players:
  alice: {battlefield: [7 Island], hand: [{card: Quicksilver Gargantuan, as: mimic}]}
  bob: {battlefield: [{card: Nightmare, as: horse}, 2 Swamp]}
script:
  - cast: mimic
  - resolve: top
    choices: [{may: true, optional: true}, {pick: [horse], optional: true}]
expect:
  objects: {mimic: {zone: battlefield, pt: 7/7, has: [flying], colors: [black]}, horse: {pt: 2/2}}
