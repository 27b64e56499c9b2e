id: aura-falls-when-its-host-stops-fitting-the-enchant-ability
title: Roots falls off a creature that gains flying
why: The whole of the Aura's restriction is checked again each time, not only the host's card type.
rules: [704.5m, 303.4c]
claims: [faq.aura]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, Island], hand: [Jump]}
  bob: {battlefield: [{card: Roots, attached_to: Grizzly Bears}]}
script:
  - cast: Jump
    targets: [Grizzly Bears]
  - resolve: top
expect:
  objects: {Grizzly Bears: {zone: battlefield}}
  players: {bob: {graveyard: [Roots]}}
