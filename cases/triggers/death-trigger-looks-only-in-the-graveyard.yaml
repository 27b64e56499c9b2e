id: death-trigger-looks-only-in-the-graveyard
title: A death trigger cannot return a card that was exiled from the graveyard in response
why: The ability looks for the card only where it first went.
rules: [603.6c, 603.6]
editions: {from: 2000}
players:
  alice: {battlefield: [Mountain, Tormod's Crypt], hand: [Shock]}
  bob: {battlefield: [Endless Cockroaches]}
script:
  - cast: Shock
    targets: [Endless Cockroaches]
  - resolve: top
  - expect: {stack: [{ability: Endless Cockroaches}], objects: {Endless Cockroaches: {zone: graveyard}}}
  - activate: Tormod's Crypt
    targets: [bob]
  - resolve: all
expect:
  objects: {Endless Cockroaches: {zone: exile}, Tormod's Crypt: {zone: graveyard}}
