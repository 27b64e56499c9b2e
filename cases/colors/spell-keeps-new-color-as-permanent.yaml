id: spell-keeps-new-color-as-permanent
title: A creature spell turned white enters white
why: >-
  The change made to the spell goes on applying to the permanent.
rules: [112.4]
examples: [112.4/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Swamp]
    hand: [Walking Corpse]
  bob:
    battlefield: [Plains]
    hand: [Purelace]
script:
  - cast: Walking Corpse
  - cast: Purelace
    targets: [Walking Corpse]
  - resolve: all
expect:
  objects: {Walking Corpse: {zone: battlefield, colors: [white]}}
