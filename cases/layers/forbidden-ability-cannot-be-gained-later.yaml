id: forbidden-ability-cannot-be-gained-later
title: Jump gives no flying under an opposing Archetype of Imagination
why: An effect that forbids having an ability beats even a newer effect that grants it.
rules: [613.1f]
editions: {from: 2014}
players:
  alice:
    battlefield: [Grizzly Bears, Island]
    hand: [Jump]
  bob: {battlefield: [Archetype of Imagination]}
script:
  - cast: Jump
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {lacks: [flying]}, Archetype of Imagination: {has: [flying]}}
