id: prevention-comes-before-wither-and-lifelink
title: Prevention shrinks the damage, and only then are its counters and doubled life worked out
why: >-
  Two of the Gang's three damage are prevented. The one left becomes a counter and one life, which Boon
  Reflection doubles.
rules: [120.4d, 120.4b, 120.4c]
examples: [120.4d/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Boggart Ram-Gang, {card: Lifelink, attached_to: Boggart Ram-Gang}, Boon Reflection]
  bob:
    battlefield: [Grizzly Bears, {card: Samite Healer, as: first}, {card: Samite Healer, as: second}]
script:
  - attack: [Boggart Ram-Gang]
  - block: {Grizzly Bears: Boggart Ram-Gang}
  - activate: first
    targets: [Grizzly Bears]
  - activate: second
    targets: [Grizzly Bears]
  - resolve: all
  - advance: end_combat
    choices: [{pick: [first], optional: true}]
expect:
  objects: {Grizzly Bears: {counters: {-1/-1: 1}, damage: 0}, Boggart Ram-Gang: {damage: 2}}
  players: {alice: {life: 22}}
