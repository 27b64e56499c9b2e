id: snow-symbol-needs-a-snow-source
title: Only mana from a snow source pays for Icehide Golem
why: The snow symbol takes one mana of any type that a snow source made, and no reduction of generic mana touches it.
rules: [107.4h]
editions: {from: 2014}
players:
  alice: {battlefield: [Forest, Helm of Awakening], hand: [Icehide Golem, Snow-Covered Island]}
  bob: {}
script:
  - {cast: Icehide Golem, illegal: true}
  - play: Snow-Covered Island
  - cast: Icehide Golem
expect:
  stack: [Icehide Golem]
  objects: {Forest: {tapped: false}, Snow-Covered Island: {tapped: true}}
