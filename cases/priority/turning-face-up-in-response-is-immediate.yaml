id: turning-face-up-in-response-is-immediate
title: A morph turns face up in response to a spell, without using the stack
why: >-
  This special action is allowed whenever its player has priority. It takes effect at once and that player
  may act again.
rules: [117.1c, 117.3c, 405.6d]
editions: {from: 2003}
players:
  alice: {battlefield: [8 Island], hand: [{card: Glacial Stalker, as: stalker}]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: stalker
    costs: [morph]
  - resolve: all
  - cast: Shock
    targets: [stalker]
  - pass: bob
  - turn_face_up: stalker
  - expect: {stack: [Shock], priority: alice, objects: {stalker: {pt: 4/5}}}
  - resolve: all
expect:
  objects: {stalker: {zone: battlefield, damage: 2}}
