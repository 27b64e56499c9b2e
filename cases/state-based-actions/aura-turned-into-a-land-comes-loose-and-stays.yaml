id: aura-turned-into-a-land-comes-loose-and-stays
title: An Aura that becomes a Forest is unattached but not put into the graveyard
why: It is no longer a kind of permanent that can be attached, and no longer an Aura that needs a host.
rules: [704.5p]
editions: {from: 2014}
players:
  alice: {battlefield: [Grizzly Bears, 3 Forest], hand: [Song of the Dryads]}
  bob: {battlefield: [{card: Pacifism, attached_to: Grizzly Bears}]}
script:
  - cast: Song of the Dryads
    targets: [Pacifism]
  - resolve: top
expect:
  objects:
    Pacifism: {zone: battlefield, attached_to: null, types: [Land]}
    Song of the Dryads: {attached_to: Pacifism}
