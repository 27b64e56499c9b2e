id: prevention-rider-uses-the-amount-prevented
title: Test of Faith gives two counters for the 2 damage that it prevents
why: The extra effect counts what was really prevented, and follows at once without using the stack.
rules: [615.5]
editions: {from: 2003}
players:
  alice:
    battlefield: [Grizzly Bears, 2 Plains]
    hand: [Test of Faith]
  bob:
    battlefield: [Mountain]
    hand: [Shock]
script:
  - cast: Test of Faith
    targets: [Grizzly Bears]
  - resolve: all
  - cast: Shock
    targets: [Grizzly Bears]
  - resolve: top
expect:
  objects: {Grizzly Bears: {pt: 4/4, damage: 0, counters: {+1/+1: 2}}}
  stack: []
