id: jump-start-discards-and-exiles
title: Jump-start casts the card from the graveyard for its cost and a discard, then exiles it
why: With an empty hand Alice cannot cast it. The card that she draws in her next turn pays.
rules: [702.133a]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Mountain], graveyard: [Direct Current], library: [Forest, Plains]}
  bob: {}
script:
  - {cast: Direct Current, costs: [jump-start], targets: [bob], illegal: true}
  - {advance: main1, turn: 2}
  - {cast: Direct Current, costs: [jump-start], targets: [bob]}
  - resolve: all
expect:
  objects: {Direct Current: {zone: exile}, Forest: {zone: graveyard}}
  players: {bob: {life: 18}}
