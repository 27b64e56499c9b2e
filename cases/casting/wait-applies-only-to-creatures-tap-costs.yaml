id: wait-applies-only-to-creatures-tap-costs
title: A new artifact can tap for its ability, and a new creature can use one without the tap symbol
why: The wait concerns only creatures, and only costs with the tap or untap symbol.
rules: [602.5a]
editions: {from: 2000}
players:
  alice: {battlefield: [4 Mountain], hand: [Braidwood Cup, Mogg Fanatic]}
  bob: {}
script:
  - cast: Braidwood Cup
  - resolve: all
  - cast: Mogg Fanatic
  - resolve: all
  - activate: Braidwood Cup
  - activate: Mogg Fanatic
    targets: [bob]
  - resolve: all
expect:
  objects: {Mogg Fanatic: {zone: graveyard}}
  players: {alice: {life: 21}, bob: {life: 19}}
