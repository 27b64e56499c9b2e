id: clash-is-won-by-the-greater-mana-value
title: A clash is won with the dearer card, wherever the cards then go
why: >-
  Alice's Giant beats Bob's Shock. She puts hers on the bottom, and he keeps his.
rules: [701.30a, 701.30b, 701.30c, 701.30d]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Plains], hand: [Oaken Brawler], library: [Hill Giant, Island]}
  bob: {library: [Shock, Forest]}
script:
  - cast: Oaken Brawler
  - resolve: all
    choices: [{may: true, by: alice}, {may: false, by: bob}]
expect:
  objects: {Oaken Brawler: {counters: {+1/+1: 1}}}
  players: {alice: {library_top: [Island, Hill Giant]}, bob: {library_top: [Shock]}}
