id: departed-players-past-still-counts
title: Morbid counts a creature that died under a player who has since left
why: >-
  What a departed player did this turn can still be found.
rules: [800.4i]
editions: {from: 2026}
players:
  alice:
    battlefield: [Swamp]
    hand: [Tragic Slip]
  bob:
    battlefield: [Mogg Fanatic]
  carol:
    battlefield: [Craw Wurm]
script:
  - activate: Mogg Fanatic
    targets: [carol]
  - resolve: all
  - concede: bob
  - cast: Tragic Slip
    targets: [Craw Wurm]
  - resolve: all
expect:
  objects: {Craw Wurm: {zone: graveyard}}
  players: {bob: {lost: true}, carol: {life: 19}}
