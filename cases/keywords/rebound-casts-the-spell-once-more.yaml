id: rebound-casts-the-spell-once-more
title: A spell with rebound is exiled and cast again in the next upkeep
why: The second time it is cast from exile and not from hand, so it goes to the graveyard.
rules: [702.88a]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Mountain], hand: [Staggershock]}
  bob: {}
script:
  - {cast: Staggershock, targets: [bob]}
  - resolve: all
  - {advance: main1, turn: 1}
  - expect: {objects: {Staggershock: {zone: exile}}, players: {bob: {life: 18}}}
  - {advance: draw, turn: 2, choices: [{may: true}, {targets: [bob]}]}
expect:
  objects: {Staggershock: {zone: graveyard}}
  players: {bob: {life: 16}}
