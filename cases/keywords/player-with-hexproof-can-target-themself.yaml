id: player-with-hexproof-can-target-themself
title: Under Leyline of Sanctity only the player's own spells can target them
why: Hexproof works for a player as it does for a permanent, and does not extend to their creatures.
rules: [702.11c]
editions: {from: 2014}
players:
  alice:
    battlefield: [Mountain]
    hand: [Lightning Bolt]
  bob:
    battlefield: [Leyline of Sanctity, Grizzly Bears, Mountain]
    hand: [Shock]
script:
  - cast: Lightning Bolt
    targets: [bob]
    illegal: true
  - cast: Lightning Bolt
    targets: [Grizzly Bears]
  - resolve: all
  - cast: Shock
    targets: [bob]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
  players: {bob: {life: 18}}
