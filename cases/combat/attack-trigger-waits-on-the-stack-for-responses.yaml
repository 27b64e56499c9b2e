id: attack-trigger-waits-on-the-stack-for-responses
title: An attack trigger is on the stack at the first priority after attackers are declared
why: >-
  Declaring the attack sets the ability off, and it goes on the stack before the active player may act. It
  has done nothing yet, and players can respond.
rules: [508.1m, 508.2b, 508.3a]
claims: [combat.attack-triggers]
editions: {from: 2000}
players:
  alice: {battlefield: [Brazen Wolves, Grizzly Bears]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - attack: [Brazen Wolves, Grizzly Bears]
  - expect:
      step: declare_attackers
      priority: alice
      stack: [{ability: Brazen Wolves}]
      objects: {Brazen Wolves: {pt: 2/3}}
  - {cast: Shock, targets: [Grizzly Bears]}
  - expect: {stack: [Shock, {ability: Brazen Wolves}]}
  - advance: end_combat
expect:
  objects: {Grizzly Bears: {zone: graveyard}, Brazen Wolves: {pt: 4/3}}
  players: {bob: {life: 16}}
