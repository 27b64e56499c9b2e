id: unattached-equipment-stays
title: Equipment on nothing stays on the battlefield
why: Only Auras need a host.
rules: [704.5m, 704.5n]
tags: [position-only]
editions: {from: 2014}
players:
  alice: {battlefield: [Bonesplitter, Grizzly Bears]}
  bob: {}
expect:
  objects:
    Bonesplitter: {zone: battlefield, attached_to: null}
    Grizzly Bears: {pt: 2/2}
