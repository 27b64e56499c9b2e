id: kicker-leaves-mana-value
title: A kicked spell keeps its mana value
why: >-
  Five mana were paid, but Burst Lightning has mana value 1 for Mental Misstep.
rules: [118.8d, 202.4]
editions: {from: 2026}
players:
  alice:
    battlefield: [5 Mountain]
    hand: [Burst Lightning]
  bob:
    battlefield: [Island]
    hand: [Mental Misstep]
script:
  - cast: Burst Lightning
    targets: [bob]
    costs: [kicker]
  - cast: Mental Misstep
    targets: [Burst Lightning]
    pay: [Island]
  - resolve: all
expect:
  objects: {Burst Lightning: {zone: graveyard}}
  players: {bob: {life: 20}}
