id: trigger-from-targeting-is-stacked-before-priority
title: A trigger set off by another trigger's targeting is on the stack before anyone acts
why: >-
  Putting the Kavu's ability on the stack makes Phantasmal Bear trigger. The game repeats its checks, so
  that goes on top before priority.
rules: [117.5, 603.3b]
editions: {from: 2000}
players:
  alice: {battlefield: [4 Mountain], hand: [Flametongue Kavu]}
  bob: {battlefield: [Phantasmal Bear]}
script:
  - cast: Flametongue Kavu
  - resolve: top
    choices: [{targets: [Phantasmal Bear]}]
expect:
  stack: [{ability: Phantasmal Bear}, {ability: Flametongue Kavu}]
  priority: alice
