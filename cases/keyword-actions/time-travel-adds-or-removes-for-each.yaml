id: time-travel-adds-or-removes-for-each
title: Time travel adds a time counter to one object and takes one from another
why: >-
  Alice's permanent gains one and her suspended card loses one. Bob's permanent is not hers to pick.
rules: [701.56a]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: Calciderm, counters: {time: 2}}, 2 Island]
    hand: ["Wibbly-wobbly, Timey-wimey"]
    exile: [{card: Keldon Halberdier, counters: {time: 3}}]
  bob: {battlefield: [{card: Aven Riftwatcher, counters: {time: 2}}]}
script:
  - cast: Wibbly-wobbly, Timey-wimey
  - resolve: all
    choices: [{pick: [Calciderm], refuse: [[Aven Riftwatcher]]}, {pick: [Keldon Halberdier]}]
expect:
  objects: {Calciderm: {counters: {time: 3}}, Keldon Halberdier: {counters: {time: 2}}}
