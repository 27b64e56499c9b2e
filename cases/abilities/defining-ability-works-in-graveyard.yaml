id: defining-ability-works-in-graveyard
title: A defined power holds in the graveyard
why: >-
  Maro's power there is the three cards in hand, too much for a mode that asks for 2 or less.
rules: [113.6a, 208.2a]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Plains]
    hand: [Graceful Restoration, 3 Forest]
    graveyard: [Maro, Grizzly Bears]
    mana: WWB
  bob: {}
script:
  - cast: Graceful Restoration
    targets: [Maro]
    modes: [2]
    illegal: true
  - cast: Graceful Restoration
    targets: [Grizzly Bears]
    modes: [2]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: battlefield}}
