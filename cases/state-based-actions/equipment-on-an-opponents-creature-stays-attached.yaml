id: equipment-on-an-opponents-creature-stays-attached
title: Equipment stays on a creature that another player controls
why: Control of the creature matters for the equip ability, not for staying attached.
rules: [704.5n, 301.5d]
tags: [position-only]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Bonesplitter, attached_to: Grizzly Bears}]}
  bob: {battlefield: [Grizzly Bears]}
expect:
  objects:
    Bonesplitter: {controller: alice, attached_to: Grizzly Bears}
    Grizzly Bears: {pt: 4/2}
