id: modified-needs-its-controllers-aura
title: A counter, an Equipment or its controller's Aura modifies a creature, and an opponent's Aura does not
why: >-
  Of four creatures that die together, three were modified, so three Spirits are made.
rules: [700.9]
editions: {from: 2026}
players:
  alice:
    battlefield:
      - Akki Ember-Keeper
      - {card: Grizzly Bears, counters: {+1/+1: 1}}
      - Gray Ogre
      - {card: Bonesplitter, attached_to: Gray Ogre}
      - Savannah Lions
      - {card: Holy Strength, attached_to: Savannah Lions}
      - Hill Giant
      - 4 Plains
    hand: [Day of Judgment]
  bob:
    battlefield: [{card: Pacifism, attached_to: Hill Giant}]
script:
  - cast: Day of Judgment
  - resolve: all
expect:
  others: any
  count: [{token: true, zone: battlefield, is: 3}]
