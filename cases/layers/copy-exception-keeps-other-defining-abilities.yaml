id: copy-exception-keeps-other-defining-abilities
title: Quicksilver Gargantuan copying Transguild Courier is 7/7 and all colors
why: An exception about size leaves out only abilities that define size, and not one that defines color.
rules: [707.9d, 613.1a]
editions: {from: 2014}
players:
  alice: {battlefield: [7 Island], hand: [{card: Quicksilver Gargantuan, as: mimic}]}
  bob: {battlefield: [{card: Transguild Courier, as: golem}]}
script:
  - cast: mimic
  - resolve: top
    choices: [{may: true, optional: true}, {pick: [golem], optional: true}]
expect:
  objects: {mimic: {zone: battlefield, pt: 7/7, colors: [white, blue, black, red, green]}}
