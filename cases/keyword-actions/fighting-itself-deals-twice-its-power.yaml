id: fighting-itself-deals-twice-its-power
title: A creature that fights itself takes twice its power
why: >-
  It is both fighters, so the 1/5 deals 1 damage to itself twice over.
rules: [701.14c]
editions: {from: 2026}
cards:
  - {name: Shadow Boxer, cost: "{3}", type: Creature - Monk, pt: 1/5, text: "{1}: This creature fights target creature."}
players:
  alice: {battlefield: [Shadow Boxer, Plains]}
  bob: {}
script:
  - {activate: Shadow Boxer, targets: [Shadow Boxer]}
  - resolve: all
expect:
  objects: {Shadow Boxer: {damage: 2}}
