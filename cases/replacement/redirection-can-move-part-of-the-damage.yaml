id: redirection-can-move-part-of-the-damage
title: Warrior en-Kor passes on 1 of Shock's 2 damage
why: The effect covers one point. That point is dealt to the other creature and the rest where it was aimed.
rules: [614.9, 614.3]
editions: {from: 2000}
players:
  alice: {battlefield: [Warrior en-Kor, Hill Giant]}
  bob:
    battlefield: [Mountain]
    hand: [Shock]
script:
  - activate: Warrior en-Kor
    targets: [Hill Giant]
  - resolve: all
  - cast: Shock
    targets: [Warrior en-Kor]
  - resolve: all
expect:
  objects: {Warrior en-Kor: {zone: battlefield, damage: 1}, Hill Giant: {damage: 1}}
