id: scheme-waits-for-other-schemes-triggers
title: A finished scheme stays face up while another scheme's trigger is pending
why: The check holds off as long as any scheme has a trigger waiting or on the stack.
rules: [704.6e, 904.10]
editions: {from: 2019}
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
  - expect:
      objects:
        Grizzly Bears: {zone: graveyard}
        "Tooth, Claw, and Tail": {face_up: true}
      stack: [{ability: The Very Soil Shall Shake}]
  - resolve: top
expect:
  objects:
    "Tooth, Claw, and Tail": {face_up: false}
    The Very Soil Shall Shake: {face_up: false}
