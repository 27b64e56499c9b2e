id: resolved-rule-change-reaches-later-creatures
title: A creature that arrives after Falter cannot block either
why: >-
  Falter changes no characteristic. It changes the rules of blocking for the turn, for whatever creatures
  there then are.
rules: [611.2c]
editions: {from: 2003}
players:
  alice:
    battlefield: [Grizzly Bears, 2 Mountain]
    hand: [Falter]
  bob:
    battlefield: [Wind Drake, 2 Plains]
    hand: [Raise the Alarm]
script:
  - cast: Falter
  - resolve: all
  - cast: Raise the Alarm
  - resolve: all
  - label: {newcomer: {name: Soldier, nth: 1}}
  - attack: [Grizzly Bears]
  - block: {Wind Drake: Grizzly Bears}
    refuse: [{newcomer: Grizzly Bears}]
expect:
  objects: {Wind Drake: {blocking: true}, newcomer: {blocking: false}}
