id: doubled-damage-is-dealt-at-once
title: Doubled damage is one event of twice the amount
why: >-
  Shock deals 4 damage in place of 2, so the Fungusaur's ability triggers once and not twice.
rules: [701.10g]
editions: {from: 2026}
players:
  alice: {battlefield: [Furnace of Rath, Mountain], hand: [Shock]}
  bob: {battlefield: [{card: Fungusaur, counters: {+1/+1: 3}}]}
script:
  - {cast: Shock, targets: [Fungusaur]}
  - resolve: all
expect:
  objects: {Fungusaur: {damage: 4, counters: {+1/+1: 4}}}
