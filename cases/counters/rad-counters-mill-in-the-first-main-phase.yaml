id: rad-counters-mill-in-the-first-main-phase
title: A player with two rad counters mills two cards in their next first main phase
why: The counters carry a trigger of their own. One of the milled cards is not a land, which costs 1 life.
rules: [122.1i, 728.1]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Swamp], hand: [Nuclear Fallout]}
  bob: {library: [Island, Grizzly Bears, Forest, Hill Giant]}
script:
  - cast: Nuclear Fallout
    x: 2
  - advance: main1
  - expect: {active: bob, players: {bob: {graveyard: []}}}
  - resolve: top
expect:
  players: {bob: {life: 19, graveyard: [Grizzly Bears, Forest], library: [Hill Giant]}}
