id: trampler-counts-another-attackers-damage
title: A trampler owes a shared 1/4 blocker only the 1 damage that Hill Giant leaves
why: >-
  A player's assignments are checked together, so what another attacker gives the blocker in the same step
  counts.
rules: [702.19b, 510.1e]
examples: [702.19b/1]
editions: {from: 2000}
players:
  alice: {battlefield: [Colossal Dreadmaw, Hill Giant]}
  bob: {battlefield: [Palace Guard]}
script:
  - attack: [Colossal Dreadmaw, Hill Giant]
  - block: {Palace Guard: [Hill Giant, Colossal Dreadmaw]}
  - advance: end_combat
    choices:
      - {assign: {Palace Guard: 1, bob: 5}, source: Colossal Dreadmaw, refuse: [{bob: 6}]}
      - {assign: {Hill Giant: 1}, source: Palace Guard, optional: true}
expect:
  objects: {Palace Guard: {zone: graveyard}, Hill Giant: {damage: 1}}
  players: {bob: {life: 15}}
