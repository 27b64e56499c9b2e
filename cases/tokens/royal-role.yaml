id: royal-role
title: A Royal Role gives +1/+1 and ward
why: >-
  The next turn, an opponent's Shock that is not paid for is countered.
rules: [111.10m]
editions: {from: 2026}
players:
  alice:
    battlefield: [Grizzly Bears, Forest]
    hand: [Royal Treatment]
  bob:
    battlefield: [Mountain]
    hand: [Shock]
script:
  - cast: Royal Treatment
    targets: [Grizzly Bears]
  - resolve: all
  - advance: upkeep
  - cast: Shock
    targets: [Grizzly Bears]
  - resolve: all
    choices: [{may: false, optional: true}]
expect:
  objects: {Grizzly Bears: {pt: 3/3, damage: 0}, Shock: {zone: graveyard}}
