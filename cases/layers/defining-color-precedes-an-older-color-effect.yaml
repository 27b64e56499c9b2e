id: defining-color-precedes-an-older-color-effect
title: Transguild Courier is only black under an older Darkest Hour
why: >-
  Within a layer, defining abilities go first whatever their age, so the enchantment overwrites the
  Courier's five colours.
rules: [613.3]
editions: {from: 2014}
players:
  alice:
    battlefield: [4 Plains]
    hand: [Transguild Courier]
  bob: {battlefield: [Darkest Hour]}
script:
  - cast: Transguild Courier
  - resolve: all
expect:
  objects: {Transguild Courier: {colors: [black]}}
