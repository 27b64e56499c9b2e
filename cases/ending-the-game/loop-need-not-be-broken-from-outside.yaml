id: loop-need-not-be-broken-from-outside
title: A loop of Oblivion Rings is a draw although a player could end it with Disenchant
why: >-
  Nothing in the loop calls for that spell, so nobody has to cast it.
rules: [732.5, 104.4b]
examples: [732.5/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: Oblivion Ring, as: first}, 6 Plains]
    hand: [{card: Oblivion Ring, as: second}, {card: Oblivion Ring, as: third}]
  bob:
    battlefield: [2 Plains]
    hand: [Disenchant]
script:
  - cast: second
  - resolve: all
  - cast: third
  - resolve: all
expect:
  result: draw
