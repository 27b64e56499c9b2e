id: each-player-sacrifices-at-once
title: Creatures that each player chooses are sacrificed together
why: >-
  Blood Artist is chosen first, but leaves with the Bears and so sees both die.
rules: [101.4]
examples: [101.4/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Blood Artist, Swamp]
    hand: [Innocent Blood]
  bob:
    battlefield: [Grizzly Bears]
script:
  - cast: Innocent Blood
  - resolve: all
    choices: [{targets: [bob], times: 2}]
expect:
  objects: {Blood Artist: {zone: graveyard}, Grizzly Bears: {zone: graveyard}}
  players: {alice: {life: 22}, bob: {life: 18}}
