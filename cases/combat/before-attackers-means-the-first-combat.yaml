id: before-attackers-means-the-first-combat
title: An ability usable before attackers are declared cannot be used ahead of a second combat
why: Unless it also says during combat, the limit is that point of the turn's first combat.
rules: [506.7d, 506.7g]
editions: {from: 2014}
players:
  alice:
    battlefield: [{card: Temple Elder, as: early}, {card: Temple Elder, as: late}, 4 Mountain]
    hand: [Relentless Assault]
  bob: {}
script:
  - activate: early
  - advance: main2
  - cast: Relentless Assault
  - advance: begin_combat
  - {activate: late, illegal: true}
expect:
  active: alice
  objects: {late: {tapped: false}}
  players: {alice: {life: 21}}
