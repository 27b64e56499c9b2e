id: kicked-damage-is-set-before-it-is-increased
title: A kicked Burst Lightning deals 6 with Torbran
why: >-
  The spell turns its own 2 into 4 first. The damaged player cannot choose to add the 2 first and then have
  it overwritten.
rules: [614.15, 616.1a]
editions: {from: 2003}
players:
  alice:
    battlefield: ["Torbran, Thane of Red Fell", 5 Mountain]
    hand: [Burst Lightning]
  bob: {}
script:
  - cast: Burst Lightning
    targets: [bob]
    costs: [kicker]
  - resolve: all
expect:
  players: {bob: {life: 14}}
