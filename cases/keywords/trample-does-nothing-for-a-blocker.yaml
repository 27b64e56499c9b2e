id: trample-does-nothing-for-a-blocker
title: A blocking Colossal Dreadmaw deals nothing to the attacking player
why: Trample applies only to an attacker's combat damage.
rules: [702.19a]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears]}
  bob: {battlefield: [Colossal Dreadmaw]}
script:
  - attack: [Grizzly Bears]
  - block: {Colossal Dreadmaw: Grizzly Bears}
  - advance: end_combat
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
  players: {alice: {life: 20}}
