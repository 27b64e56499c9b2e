id: ended-effect-does-not-resume-with-its-condition
title: Master Thief's artifact stays lost when its controller gets the Thief back
why: The effect ended for good when the Thief changed hands. Meeting the condition again does not revive it.
rules: [611.2b]
editions: {from: 2003}
players:
  alice:
    battlefield: [4 Island]
    hand: [Master Thief]
  bob:
    battlefield: [Ornithopter, 4 Island]
    hand: [Ray of Command]
script:
  - cast: Master Thief
  - resolve: all
    choices: [{targets: [Ornithopter], optional: true}]
  - expect: {objects: {Ornithopter: {controller: alice}}}
  - cast: Ray of Command
    targets: [Master Thief]
  - resolve: all
  - expect: {objects: {Ornithopter: {controller: bob}, Master Thief: {controller: bob}}}
  - advance: upkeep
expect:
  objects: {Ornithopter: {controller: bob}, Master Thief: {controller: alice}}
