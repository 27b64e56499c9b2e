id: nether-spirit-needs-its-owners-upkeep-and-no-company
title: Nether Spirit triggers neither beside another creature card nor in the opponent's upkeep
why: Alice's Spirit fails its condition, and Bob's is waiting for Bob's own upkeep.
rules: [603.4, 603.2]
claims: [combat.nether-spirit]
editions: {from: 2000}
start: {step: end, active: bob}
players:
  alice: {graveyard: [Nether Spirit, Grizzly Bears]}
  bob: {graveyard: [Nether Spirit]}
script:
  - advance: upkeep
expect:
  active: alice
  stack: []
  objects: {Nether Spirit: {zone: graveyard}}
