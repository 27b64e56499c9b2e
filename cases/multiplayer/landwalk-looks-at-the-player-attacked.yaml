id: landwalk-looks-at-the-player-attacked
title: Swampwalk depends only on the lands of the player whom the creature attacks
why: >-
  Both opponents are attacked. Only the other one has a Swamp, so the Wraith can be blocked.
rules: [802.2a, 802.2, 802.3, 802.4]
examples: [802.2a/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Grizzly Bears, Bog Wraith]
  bob:
    battlefield: [Swamp]
  carol:
    battlefield: [Wall of Stone]
script:
  - attack: {Grizzly Bears: bob, Bog Wraith: carol}
  - block: {Wall of Stone: Bog Wraith}
  - advance: end_combat
expect:
  objects: {Wall of Stone: {damage: 3}}
  players: {bob: {life: 18}, carol: {life: 20}}
