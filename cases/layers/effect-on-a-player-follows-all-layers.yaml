id: effect-on-a-player-follows-all-layers
title: True Believer's controller can be targeted once it loses its abilities
why: >-
  Effects on players are applied after every object's abilities are settled, so the older ability is gone
  before it could apply.
rules: [613.10]
editions: {from: 2014}
players:
  alice:
    battlefield: [Plains, 2 Mountain]
    hand: [Shock, Humble]
  bob: {battlefield: [True Believer]}
script:
  - cast: Shock
    targets: [bob]
    illegal: true
  - cast: Humble
    targets: [True Believer]
  - resolve: all
  - cast: Shock
    targets: [bob]
  - resolve: all
expect:
  players: {bob: {life: 18}}
