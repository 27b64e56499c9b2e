id: lure-does-not-override-flying
title: Lure on a flyer binds the flyers, and leaves a ground creature free to block elsewhere
why: A requirement to block does not make an illegal block legal.
rules: [509.1c, 509.1b]
claims: [combat.must-block, combat.flying]
editions: {from: 2000}
players:
  alice: {battlefield: [Wind Drake, {card: Lure, attached_to: Wind Drake}, Gray Ogre]}
  bob: {battlefield: [Hill Giant, Ornithopter]}
script:
  - attack: [Wind Drake, Gray Ogre]
  - block: {Ornithopter: Wind Drake, Hill Giant: Gray Ogre}
    refuse: [{Ornithopter: Wind Drake, Hill Giant: Wind Drake}, {Hill Giant: Gray Ogre}]
  - advance: end_combat
expect:
  objects: {Ornithopter: {zone: graveyard}, Gray Ogre: {zone: graveyard}}
