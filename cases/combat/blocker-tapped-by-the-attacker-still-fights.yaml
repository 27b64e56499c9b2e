id: blocker-tapped-by-the-attacker-still-fights
title: Tapping a creature after it has blocked stops neither the block nor its damage
why: A blocker has to be untapped only at the moment it is declared.
rules: [506.4b]
claims: [combat.tapping-stays]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, Master Decoy, Plains]}
  bob: {battlefield: [Hill Giant]}
script:
  - attack: [Grizzly Bears]
  - block: {Hill Giant: Grizzly Bears}
  - {activate: Master Decoy, targets: [Hill Giant]}
  - resolve: top
  - expect: {objects: {Hill Giant: {tapped: true, blocking: true}}}
  - advance: end_combat
expect:
  objects: {Grizzly Bears: {zone: graveyard}, Hill Giant: {tapped: true, damage: 2}}
