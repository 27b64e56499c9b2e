id: put-onto-battlefield-under-instructed-player
title: A reanimated creature serves the caster and dies to its owner's graveyard
why: >-
  Control goes to the player who was told to put it there. The owner does not change.
rules: [110.2a, 110.2, 404.1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Swamp, Mountain]
    hand: [Reanimate, Shock]
  bob:
    graveyard: [Grizzly Bears]
script:
  - cast: Reanimate
    targets: [Grizzly Bears]
  - resolve: all
  - expect: {objects: {Grizzly Bears: {controller: alice}}, players: {alice: {life: 18}}}
  - cast: Shock
    targets: [Grizzly Bears]
  - resolve: all
expect:
  players: {bob: {graveyard: [Grizzly Bears]}}
