id: equipment-on-a-player-comes-loose
title: Equipment on a player becomes unattached and stays
why: A player can no more carry Equipment than a land can.
rules: [704.5n]
tags: [position-only]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: Bonesplitter, attached_to: bob}]}
  bob: {}
expect:
  objects: {Bonesplitter: {zone: battlefield, attached_to: null}}
