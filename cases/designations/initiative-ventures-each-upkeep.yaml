id: initiative-ventures-each-upkeep
title: The player with the initiative ventures at their upkeep
why: From the Stash the only way is to the Catacombs, which make a Skeleton.
rules: [726.2]
editions: {from: 2026}
start: {step: end, active: bob}
players:
  alice: {designations: {initiative: true, dungeon: Undercity, room: Stash}}
  bob: {}
script:
  - advance: upkeep
  - resolve: all
expect:
  count: [{name: Skeleton, zone: battlefield, pt: 4/1, is: 1}]
