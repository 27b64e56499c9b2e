id: aura-trigger-finds-the-dead-creature
title: An Aura's trigger returns the creature it enchanted from the graveyard
why: The ability can follow the creature's card, even though the Aura has itself gone by the time it resolves.
rules: [603.6e]
editions: {from: 2003}
players:
  alice: {battlefield: [Mountain], hand: [Lightning Bolt]}
  bob: {battlefield: [Grizzly Bears, {card: Demonic Vigor, attached_to: Grizzly Bears}]}
script:
  - cast: Lightning Bolt
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: hand}, Demonic Vigor: {zone: graveyard}}
