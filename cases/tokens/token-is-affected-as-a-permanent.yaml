id: token-is-affected-as-a-permanent
title: An effect on creatures applies to a creature token
why: >-
  The Anthem does not ask for a card.
rules: [111.6, 205.2c]
editions: {from: 2026}
players:
  alice:
    battlefield: [Glorious Anthem, 2 Plains]
    hand: [Raise the Alarm]
  bob: {}
script:
  - cast: Raise the Alarm
  - resolve: all
expect:
  count: [{name: Soldier, pt: 2/2, is: 2}]
