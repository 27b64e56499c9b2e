id: melded-cards-are-replaced-together
title: A replacement of a melded permanent's death takes both cards
why: Leyline of the Void is applied once, and neither card reaches the graveyard.
rules: [712.21d]
examples: [712.21d/1]
editions: {from: 2026}
players:
  alice: {battlefield: [Graf Rats, Midnight Scavengers]}
  bob: {battlefield: [3 Swamp, Leyline of the Void], hand: [Murder]}
script:
  - advance: main2
  - {cast: Murder, targets: [{name: Chittering Host}]}
  - resolve: all
expect:
  players: {alice: {exile: [Graf Rats, Midnight Scavengers]}}
