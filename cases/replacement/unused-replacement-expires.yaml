id: unused-replacement-expires
title: A draw replacement that was not used this turn does not touch a later draw
why: The ability can be activated with no draw in sight. If none comes in time, it does nothing.
rules: [614.3, 614.7]
editions: {from: 2000}
players:
  alice: {battlefield: [Words of Worship, Plains]}
  bob: {}
script:
  - activate: Words of Worship
  - resolve: all
  - advance: upkeep
  - advance: upkeep
  - advance: main1
expect:
  players: {alice: {life: 20, hand: 1}}
  active: alice
