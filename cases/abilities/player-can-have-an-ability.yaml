id: player-can-have-an-ability
title: Ivory Mask gives its controller shroud
why: >-
  The player has the ability, and cannot be targeted. The other player can.
rules: [113.1b]
editions: {from: 2026}
players:
  alice:
    battlefield: [Mountain]
    hand: [Shock]
  bob:
    battlefield: [Ivory Mask]
script:
  - cast: Shock
    targets: [bob]
    illegal: true
  - cast: Shock
    targets: [alice]
  - resolve: all
expect:
  players: {alice: {life: 18}}
