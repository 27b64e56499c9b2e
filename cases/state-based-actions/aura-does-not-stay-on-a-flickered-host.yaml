id: aura-does-not-stay-on-a-flickered-host
title: An Aura falls off a creature that left and came back in one resolution
why: The creature that returns is a new object, so at the next check the Aura enchants nothing.
rules: [704.5m, 400.7]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, Plains], hand: [Cloudshift]}
  bob: {battlefield: [{card: Pacifism, attached_to: Grizzly Bears}]}
script:
  - cast: Cloudshift
    targets: [Grizzly Bears]
  - resolve: top
expect:
  objects: {Grizzly Bears: {zone: battlefield}}
  players: {bob: {graveyard: [Pacifism]}}
