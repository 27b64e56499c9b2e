id: shield-counter-replaces-a-destroy-effect
title: Murder only takes the shield counter off a creature
why: The counter goes in place of the creature, which unlike in regeneration is not tapped.
rules: [122.1c]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Swamp], hand: [Murder]}
  bob: {battlefield: [{card: Grizzly Bears, counters: {shield: 1}}]}
script:
  - cast: Murder
    targets: [Grizzly Bears]
  - resolve: top
expect:
  objects: {Grizzly Bears: {zone: battlefield, tapped: false, counters: {}}}
