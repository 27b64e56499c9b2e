id: improvise-taps-artifacts-for-generic-mana
title: Five artifacts pay the generic mana of Bastion Inventor, and a creature does not
why: Each artifact tapped pays for one generic mana. The blue mana must still come from a source.
rules: [702.126a]
editions: {from: 2019}
players:
  alice: {battlefield: [Island, 4 Bonesplitter, Ornithopter, Wind Drake], hand: [Bastion Inventor]}
  bob: {}
script:
  - {cast: Bastion Inventor, costs: [improvise], pay: [Island, 4 Bonesplitter, Wind Drake], illegal: true}
  - {cast: Bastion Inventor, costs: [improvise], pay: [Island, 4 Bonesplitter, Ornithopter]}
expect:
  stack: [Bastion Inventor]
  objects: {Bonesplitter: {tapped: true}, Ornithopter: {tapped: true}, Wind Drake: {tapped: false}}
