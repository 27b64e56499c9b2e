id: token-is-not-a-card
title: A dying token is not a card put into a graveyard
why: >-
  Only the Bears count as a creature card for the Memento.
rules: [108.2b]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Mountain, Profane Memento]
    hand: [Pyroclasm]
  bob:
    battlefield: [{token: {name: Soldier, types: [Creature], pt: 1/1}}, Grizzly Bears]
script:
  - cast: Pyroclasm
  - resolve: all
expect:
  objects: {Soldier: {zone: gone}, Grizzly Bears: {zone: graveyard}}
  players: {alice: {life: 21}}
