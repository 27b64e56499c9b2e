id: prevention-covers-a-creature-that-arrives-later
title: Safe Passage protects a creature that is cast afterwards
why: >-
  The effect changes no characteristic and fixes no set of creatures. It looks at each damage event as it
  comes.
rules: [615.1, 611.2c]
editions: {from: 2003}
players:
  alice:
    battlefield: [4 Plains]
    hand: [Safe Passage, Savannah Lions]
  bob:
    battlefield: [Mountain]
    hand: [Shock]
script:
  - cast: Safe Passage
  - resolve: all
  - cast: Savannah Lions
  - resolve: all
  - cast: Shock
    targets: [Savannah Lions]
  - resolve: all
expect:
  objects: {Savannah Lions: {zone: battlefield, damage: 0}}
