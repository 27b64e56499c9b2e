id: growing-the-first-blocker-shields-the-second
title: Giant Growth on the first blocker in the order keeps all the damage off the second
why: >-
  The order is fixed before players get priority, and the attacker can no longer give the first blocker
  lethal damage.
rules: [509.2, 510.1c]
editions: {from: 2014, until: 2019}
players:
  alice: {battlefield: [Durkwood Boars]}
  bob: {battlefield: [Wall of Wood, Grizzly Bears, Forest], hand: [Giant Growth]}
script:
  - attack: [Durkwood Boars]
  - block: {Wall of Wood: Durkwood Boars, Grizzly Bears: Durkwood Boars}
  - {cast: Giant Growth, targets: [Wall of Wood]}
  - advance: end_combat
    choices:
      - assign: {Wall of Wood: 4}
        source: Durkwood Boars
        refuse: [{Grizzly Bears: 4}, {Wall of Wood: 3, Grizzly Bears: 1}]
        optional: true
expect:
  objects:
    Wall of Wood: {damage: 4}
    Grizzly Bears: {zone: battlefield, damage: 0}
    Durkwood Boars: {zone: graveyard}
