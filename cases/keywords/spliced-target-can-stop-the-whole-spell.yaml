id: spliced-target-can-stop-the-whole-spell
title: A spell whose only target came by splice does not resolve without it
why: The Bears are gone, so the spell has no legal target and Alice draws no card.
rules: [702.47d]
editions: {from: 2026}
players:
  alice: {battlefield: [Island, 2 Mountain], hand: [Reach Through Mists, Glacial Ray]}
  bob: {battlefield: [Grizzly Bears, Island], hand: [Unsummon]}
script:
  - cast: Reach Through Mists
    costs: [splice]
    targets: [Grizzly Bears]
    choices: [{pick: [Glacial Ray], optional: true}]
  - {cast: Unsummon, targets: [Grizzly Bears]}
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: hand}}
  players: {alice: {hand: [Glacial Ray]}}
