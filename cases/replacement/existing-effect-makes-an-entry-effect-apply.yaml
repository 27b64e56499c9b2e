id: existing-effect-makes-an-entry-effect-apply
title: An artifact that will be a creature enters tapped under Imposing Sovereign
why: >-
  March of the Machines will make the artifact a creature on the battlefield, so it counts as a creature
  while it enters.
rules: [614.12]
editions: {from: 2019}
players:
  alice:
    battlefield: [March of the Machines, 6 Plains]
    hand: [Urza's Armor]
  bob: {battlefield: [Imposing Sovereign]}
script:
  - cast: Urza's Armor
  - resolve: all
expect:
  objects: {Urza's Armor: {zone: battlefield, pt: 6/6, tapped: true}}
