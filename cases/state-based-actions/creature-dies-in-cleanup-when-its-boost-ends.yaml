id: creature-dies-in-cleanup-when-its-boost-ends
title: A creature kept alive by Giant Growth dies in cleanup, and players get priority
why: The boost ends but the Aura's -2/-2 does not. The check in cleanup takes the creature, then its Aura.
rules: [704.3, 704.5f, 514.3a]
claims: [sbe.cleanup]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, Forest, Swamp], hand: [Giant Growth, Dead Weight]}
  bob: {}
script:
  - cast: Dead Weight
    targets: [Grizzly Bears]
  - cast: Giant Growth
    targets: [Grizzly Bears]
  - advance: end
  - expect: {objects: {Grizzly Bears: {pt: 3/3}}}
  - advance: cleanup
expect:
  objects: {Grizzly Bears: {zone: graveyard}, Dead Weight: {zone: graveyard}}
  step: cleanup
  priority: alice
