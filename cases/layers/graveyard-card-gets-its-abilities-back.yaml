id: graveyard-card-gets-its-abilities-back
title: Dregscape Zombie can be unearthed only after Yixlid Jailer has died
why: The card in the graveyard has no abilities while the Jailer is there, and has them again afterwards.
rules: [611.3b, 613.1f]
editions: {from: 2014}
players:
  alice: {battlefield: [Mountain, Swamp], graveyard: [Dregscape Zombie], hand: [Shock]}
  bob: {battlefield: [Yixlid Jailer]}
script:
  - {activate: Dregscape Zombie, illegal: true}
  - {cast: Shock, targets: [Yixlid Jailer]}
  - resolve: top
  - activate: Dregscape Zombie
  - resolve: top
expect:
  objects: {Yixlid Jailer: {zone: graveyard}, Dregscape Zombie: {zone: battlefield, has: [haste]}}
