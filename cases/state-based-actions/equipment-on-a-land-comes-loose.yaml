id: equipment-on-a-land-comes-loose
title: Equipment on a land becomes unattached and stays
why: Only a creature can carry Equipment.
rules: [704.5n, 301.5]
claims: [cr704.equipment]
tags: [position-only]
editions: {from: 2014}
players:
  alice: {battlefield: [Forest, {card: Bonesplitter, attached_to: Forest}]}
  bob: {}
expect:
  objects: {Bonesplitter: {zone: battlefield, attached_to: null}}
  sba_rounds: [{unattach: [Bonesplitter]}]
