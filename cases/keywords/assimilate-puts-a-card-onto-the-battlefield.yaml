id: assimilate-puts-a-card-onto-the-battlefield
title: An assimilated card enters under your control as a Borg artifact creature with a counter
why: A permanent card in another zone is put onto the battlefield, whoever owns it.
rules: [701.72b]
editions: {from: 2026-11}
cards:
  - {name: Reclaim Drone, cost: "{U}", type: Sorcery, text: Assimilate target creature card from a graveyard.}
players:
  alice: {battlefield: [Island], hand: [Reclaim Drone]}
  bob: {graveyard: [Grizzly Bears]}
script:
  - {cast: Reclaim Drone, targets: [Grizzly Bears]}
  - resolve: all
expect:
  objects:
    Grizzly Bears: {zone: battlefield, controller: alice, pt: 3/3, types: [Artifact, Creature], subtypes: [Borg]}
