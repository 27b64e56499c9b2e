id: zero-toughness-between-layers-does-not-kill
title: A 2/2 with -2/-2 and a +1/+1 counter survives as a 1/1
why: >-
  Only the finished values are ever seen by the game, and a toughness of 1 is enough. The article says that
  it has to be more than 1.
rules: [613.4c, 613.5]
claims: [layers.end-result]
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}]}
  bob:
    battlefield: [Swamp]
    hand: [Disfigure]
script:
  - cast: Disfigure
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: battlefield, pt: 1/1}}
