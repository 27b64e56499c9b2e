id: damaged-player-may-apply-doubling-last
title: The damaged player may have Torbran apply before Furnace of Rath, and take 8
why: Either order is allowed, even the one that is worse for the player who chooses.
rules: [616.1, 616.1e, 616.1f]
editions: {from: 2003}
players:
  alice:
    battlefield: [{card: "Torbran, Thane of Red Fell", as: torbran}, Furnace of Rath, Mountain]
    hand: [Shock]
  bob: {}
script:
  - cast: Shock
    targets: [bob]
  - resolve: all
    choices: [{pick: [torbran], by: bob}]
expect:
  players: {bob: {life: 12}}
