id: clash-with-a-tie-has-no-winner
title: Nobody wins a clash between cards of one mana value
why: >-
  Alice's card must be dearer than Bob's, and is only as dear.
rules: [701.30d]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Plains], hand: [Oaken Brawler], library: [Giant Growth, Island]}
  bob: {library: [Shock, Forest]}
script:
  - cast: Oaken Brawler
  - resolve: all
    choices: [{may: false, times: 2}]
expect:
  objects: {Oaken Brawler: {counters: {}}}
