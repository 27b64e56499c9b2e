id: tax-from-an-ability-does-not-reach-back
title: Untapping Trinisphere in response does not raise the cost of the waiting spell
why: The ability changes what later spells cost, not one that is already on the stack.
rules: [602.4]
editions: {from: 2014}
players:
  alice: {battlefield: [2 Mountain], hand: [Shock, Lightning Bolt]}
  bob: {battlefield: [{card: Trinisphere, tapped: true}, Voltaic Key, Island]}
script:
  - cast: Shock
    targets: [bob]
  - activate: Voltaic Key
    targets: [Trinisphere]
  - resolve: all
  - cast: Lightning Bolt
    targets: [bob]
    illegal: true
expect:
  objects: {Trinisphere: {tapped: false}}
  players: {bob: {life: 18}}
