id: assimilate-takes-a-permanent-for-good
title: An assimilated creature changes sides for good, as a Borg artifact creature with a counter
why: The effect has no duration. A creature type that comes with "artifact creature" replaces the old ones.
rules: [701.72a, 205.1b]
editions: {from: 2026-11}
cards:
  - {name: Join Us, cost: "{U}", type: Sorcery, text: Assimilate target creature.}
players:
  alice: {battlefield: [Island], hand: [Join Us]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Join Us, targets: [Grizzly Bears]}
  - resolve: all
  - {advance: upkeep, turn: 1}
expect:
  objects: {Grizzly Bears: {controller: alice, pt: 3/3, types: [Artifact, Creature], subtypes: [Borg]}}
