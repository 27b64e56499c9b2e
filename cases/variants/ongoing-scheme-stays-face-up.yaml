id: ongoing-scheme-stays-face-up
title: With nothing on the stack, an ordinary scheme is turned down and an ongoing one stays
why: The check passes over ongoing schemes, whose abilities keep working.
rules: [704.6e, 904.11, 205.4h, 904.8, 314.4, 314.6, 113.6p]
claims: [cr704.variants]
tags: [position-only]
editions: {from: 2014}
variant: archenemy
players:
  alice:
    life: 40
    battlefield: [Grizzly Bears]
    command:
      - {card: The Very Soil Shall Shake, face_up: true}
      - {card: Roots of All Evil, face_up: true}
      - Look Skyward and Despair
  bob: {}
expect:
  objects:
    The Very Soil Shall Shake: {face_up: true}
    Roots of All Evil: {zone: command, face_up: false}
    Grizzly Bears: {pt: 4/4}
