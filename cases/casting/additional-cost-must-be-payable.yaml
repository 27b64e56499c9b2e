id: additional-cost-must-be-payable
title: A spell that demands a sacrifice cannot be cast with nothing to sacrifice
why: >-
  The opponent's creature will not do. With one of her own, Alice loses it on casting, before the spell
  resolves.
rules: [601.2h]
editions: {from: 2000}
players:
  alice: {battlefield: [2 Swamp], hand: [Altar's Reap, Ornithopter]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Altar's Reap
    illegal: true
  - cast: Ornithopter
  - resolve: all
  - cast: Altar's Reap
expect:
  stack: [Altar's Reap]
  objects: {Ornithopter: {zone: graveyard}, Grizzly Bears: {zone: battlefield}}
