id: prohibition-changes-how-a-creature-enters
title: Under Solemnity, Spike Feeder enters without counters and dies
why: >-
  The card is judged as the creature that it will be on the battlefield, and such a creature cannot be given
  counters.
rules: [614.17d]
editions: {from: 2019}
players:
  alice:
    battlefield: [3 Forest]
    hand: [Spike Feeder]
  bob: {battlefield: [Solemnity]}
script:
  - cast: Spike Feeder
  - resolve: all
expect:
  objects: {Spike Feeder: {zone: graveyard}}
