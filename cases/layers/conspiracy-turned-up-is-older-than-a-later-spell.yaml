id: conspiracy-turned-up-is-older-than-a-later-spell
title: A conspiracy gives haste over a Humble from before it was turned up, but not over a later one
why: >-
  The conspiracy dates from the moment it was turned up, which is after the first spell and before the
  second.
rules: [613.7j, 613.7b]
editions: {from: 2019}
variant: conspiracy
players:
  alice:
    battlefield: [Grizzly Bears]
    command: [{card: Immediate Action, face_up: false, chosen_name: Grizzly Bears}]
  bob: {battlefield: [4 Plains], hand: [2 Humble]}
script:
  - {cast: Humble, targets: [Grizzly Bears]}
  - resolve: all
  - turn_face_up: Immediate Action
  - expect: {objects: {Grizzly Bears: {has: [haste]}}}
  - {cast: Humble, targets: [Grizzly Bears]}
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 0/1, lacks: [haste]}}
