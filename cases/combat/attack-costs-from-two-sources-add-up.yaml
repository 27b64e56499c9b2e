id: attack-costs-from-two-sources-add-up
title: Under two Propagandas one attacker costs four mana
why: Every cost that applies goes into one total.
rules: [508.1h, 508.1j]
claims: [combat.propaganda]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, Hill Giant, 4 Forest]}
  bob: {battlefield: [2 Propaganda]}
script:
  - attack: [Hill Giant]
    refuse: [[Grizzly Bears, Hill Giant]]
expect:
  objects: {Forest: {tapped: true}, Hill Giant: {attacking: true}}
