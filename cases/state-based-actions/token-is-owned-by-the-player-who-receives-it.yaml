id: token-is-owned-by-the-player-who-receives-it
title: Brand does not take a token that its caster's spell gave to the opponent
why: Afterlife has the opponent make the Spirit, so the opponent owns it.
rules: [111.2]
editions: {from: 2014}
players:
  alice: {battlefield: [3 Plains, Mountain], hand: [Afterlife, Brand]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Afterlife
    targets: [Grizzly Bears]
    pay: [Plains, Plains, Plains]
  - resolve: top
  - label: {spirit: {name: Spirit, controller: bob}}
  - cast: Brand
  - resolve: top
expect:
  objects:
    Grizzly Bears: {zone: graveyard}
    Brand: {zone: graveyard}
    spirit: {controller: bob}
