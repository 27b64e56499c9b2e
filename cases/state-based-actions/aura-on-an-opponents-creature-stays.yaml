id: aura-on-an-opponents-creature-stays
title: An Aura stays on a creature that another player controls
why: An Aura and its host need not have the same controller.
rules: [704.5m, 303.4e]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Holy Strength, attached_to: Grizzly Bears}]}
  bob: {battlefield: [Grizzly Bears]}
expect:
  objects:
    Holy Strength: {zone: battlefield, controller: alice, attached_to: Grizzly Bears}
    Grizzly Bears: {pt: 3/4}
