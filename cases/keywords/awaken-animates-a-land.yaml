id: awaken-animates-a-land
title: For its awaken cost, a spell also makes a land a creature with counters and haste
why: Alice draws two cards, and the Forest is a 4/4 that is still a land, in the next turn too.
rules: [702.113a]
editions: {from: 2026}
players:
  alice: {battlefield: [6 Island, Forest], hand: [Coastal Discovery]}
  bob: {}
script:
  - {cast: Coastal Discovery, costs: [awaken], targets: [Forest], pay: [6 Island]}
  - resolve: all
  - advance: upkeep
expect:
  objects: {Forest: {pt: 4/4, counters: {+1/+1: 4}, is: [Land, Creature, Elemental, Forest], has: [haste]}}
  players: {alice: {hand: 2}}
