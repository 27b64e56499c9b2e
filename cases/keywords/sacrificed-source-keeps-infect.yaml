id: sacrificed-source-keeps-infect
title: Mogg Fanatic with infect gives a poison counter when it is sacrificed
why: The source is taken as it last was on the battlefield, and infect is not limited to combat.
rules: [702.90d, 702.90b]
editions: {from: 2014}
players:
  alice:
    battlefield: [Mogg Fanatic, Swamp]
    hand: [Tainted Strike]
  bob: {}
script:
  - cast: Tainted Strike
    targets: [Mogg Fanatic]
  - resolve: all
  - activate: Mogg Fanatic
    targets: [bob]
  - resolve: all
expect:
  objects: {Mogg Fanatic: {zone: graveyard}}
  players: {bob: {life: 20, poison: 1}}
