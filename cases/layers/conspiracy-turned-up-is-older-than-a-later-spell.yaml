id: conspiracy-turned-up-is-older-than-a-later-spell
title: Humble takes away the haste from a conspiracy that was turned up before it
why: The conspiracy dates from the moment it was turned up, and the spell resolves after that.
rules: [613.7j, 613.7b]
editions: {from: 2019}
variant: conspiracy
players:
  alice:
    battlefield: [Grizzly Bears]
    command: [{card: Immediate Action, face_up: false, chosen_name: Grizzly Bears}]
  bob: {battlefield: [2 Plains], hand: [Humble]}
script:
  - turn_face_up: Immediate Action
  - expect: {objects: {Grizzly Bears: {has: [haste]}}}
  - {cast: Humble, targets: [Grizzly Bears]}
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 0/1, lacks: [haste]}}
