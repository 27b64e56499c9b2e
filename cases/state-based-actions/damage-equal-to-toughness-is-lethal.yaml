id: damage-equal-to-toughness-is-lethal
title: A 3/3 with 3 damage is destroyed
why: >-
  Damage that only equals toughness is lethal. The Japanese summary says that it has to be more, which is
  wrong.
rules: [704.5g]
claims: [sbe.lethal, cr704.lethal]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Hill Giant, damage: 3}, Grizzly Bears]}
  bob: {}
expect:
  objects: {Hill Giant: {zone: graveyard}, Grizzly Bears: {zone: battlefield}}
  stack: []
