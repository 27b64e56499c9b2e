id: scry-puts-cards-back-in-the-chosen-order
title: A player who scries chooses the order of the cards left on top, and which go to the bottom
why: The first scry swaps the top two cards, so the Swamp is drawn. The second puts the Forest under the Plains, so the Mountain is.
rules: [701.22a]
editions: {from: 2014}
players:
  alice: {battlefield: [2 Island], hand: [2 Preordain], library: [Forest, Swamp, Mountain, Shock, Plains]}
  bob: {}
script:
  - cast: Preordain
  - resolve: top
    choices: [{pick: []}, {order: [Swamp, Forest]}]
  - expect: {players: {alice: {library_top: [Forest, Mountain]}}}
  - cast: Preordain
  - resolve: top
    choices: [{pick: [Forest]}]
expect:
  players: {alice: {hand: [Swamp, Mountain], library_top: [Shock], library_bottom: [Plains, Forest]}}
