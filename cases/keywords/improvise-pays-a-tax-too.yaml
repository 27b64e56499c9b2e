id: improvise-pays-a-tax-too
title: Improvise pays for mana that was added to the cost
why: >-
  It comes after the total is known, so six artifacts can be tapped for a spell with five generic mana in
  its cost.
rules: [702.126b]
editions: {from: 2026}
players:
  alice:
    battlefield: [6 Ornithopter, Island]
    hand: [Bastion Inventor]
  bob:
    battlefield: [Sphere of Resistance]
script:
  - cast: Bastion Inventor
    costs: [improvise]
    pay: [6 Ornithopter, Island]
  - resolve: all
expect:
  objects: {Bastion Inventor: {zone: battlefield}}
