id: spliced-card-stays-in-hand
title: A spliced card adds its text to the spell and can still be cast
why: Lava Spike deals 3 to Bob and 2 to the Bears. Glacial Ray never left the hand, and then deals 2 more.
rules: [702.47a, 702.47d, 612.10]
examples: [702.47a/1]
editions: {from: 2026}
players:
  alice: {battlefield: [5 Mountain], hand: [Lava Spike, Glacial Ray]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Lava Spike
    costs: [splice]
    targets: [bob, Grizzly Bears]
    choices: [{pick: [Glacial Ray], optional: true}]
  - resolve: all
  - {cast: Glacial Ray, targets: [bob]}
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
  players: {bob: {life: 15}}
  count: [{name: Mountain, tapped: true, is: 5}]
