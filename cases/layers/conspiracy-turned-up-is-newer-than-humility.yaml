id: conspiracy-turned-up-is-newer-than-humility
title: A conspiracy turned face up gives haste in spite of Humility
why: Turning it up renews its timestamp, so it applies after the enchantment that was already there.
rules: [613.7j]
editions: {from: 2019}
variant: conspiracy
players:
  alice:
    battlefield: [Grizzly Bears]
    command: [{card: Immediate Action, face_up: false, chosen_name: Grizzly Bears}]
  bob: {battlefield: [{card: Humility, timestamp: 1}]}
script:
  - expect: {objects: {Grizzly Bears: {lacks: [haste]}}}
  - turn_face_up: Immediate Action
expect:
  objects: {Grizzly Bears: {pt: 1/1, has: [haste]}}
