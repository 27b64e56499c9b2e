id: player-survives-zero-life-during-a-resolution
title: A player at 3 life survives their own Lightning Helix
why: The damage takes them to 0 and the same spell brings them back to 3 before any check.
rules: [704.4, 104.3b]
editions: {from: 2000}
players:
  alice: {life: 3, battlefield: [Mountain, Plains], hand: [Lightning Helix]}
  bob: {}
script:
  - cast: Lightning Helix
    targets: [alice]
  - resolve: top
expect:
  result: ongoing
  players: {alice: {life: 3}}
  objects: {Lightning Helix: {zone: graveyard}}
