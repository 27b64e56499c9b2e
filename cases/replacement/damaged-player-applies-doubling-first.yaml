id: damaged-player-applies-doubling-first
title: The damaged player has Furnace of Rath apply before Torbran, and takes 6
why: The order is chosen by the player who is affected, not by whoever controls the effects or the source.
rules: [616.1, 616.1e, 616.1f]
editions: {from: 2003}
players:
  alice:
    battlefield: ["Torbran, Thane of Red Fell", Furnace of Rath, Mountain]
    hand: [Shock]
  bob: {}
script:
  - cast: Shock
    targets: [bob]
  - resolve: all
    choices: [{pick: [Furnace of Rath], by: bob}]
expect:
  players: {bob: {life: 14}}
