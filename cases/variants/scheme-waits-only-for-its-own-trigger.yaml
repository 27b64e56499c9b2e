id: scheme-waits-only-for-its-own-trigger
title: A finished scheme is turned down although another scheme's trigger is pending
why: In this edition only the scheme's own ability keeps it face up.
rules: [704.5w, 904.10]
claims: [cr704.variants]
editions: {from: 2014, until: 2014}
variant: archenemy
start: {step: draw}
players:
  alice:
    life: 40
    battlefield: [Grizzly Bears]
    command: [{card: The Very Soil Shall Shake, face_up: true}, "Tooth, Claw, and Tail", Roots of All Evil]
  bob: {}
script:
  - advance: main1
    choices: [{targets: [Grizzly Bears]}]
  - resolve: top
expect:
  objects:
    Grizzly Bears: {zone: graveyard}
    "Tooth, Claw, and Tail": {face_up: false}
    The Very Soil Shall Shake: {face_up: true}
  stack: [{ability: The Very Soil Shall Shake}]
