id: x-is-announced-and-paid
title: X is chosen on casting and adds to the cost
why: Four lands pay for Blaze with X of 3 but not 4, and the announced number is the damage dealt.
rules: [601.2b, 601.2f, 107.3a, 118.4]
editions: {from: 2000}
players:
  alice: {battlefield: [4 Mountain], hand: [Blaze]}
  bob: {}
script:
  - cast: Blaze
    x: 4
    targets: [bob]
    illegal: true
  - cast: Blaze
    x: 3
    targets: [bob]
  - resolve: all
expect:
  objects: {Mountain: {tapped: true}}
  players: {bob: {life: 17}}
