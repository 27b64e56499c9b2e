id: kicker-is-chosen-on-casting
title: A kicker is paid only when announced, and only then changes the effect
why: >-
  The first Burst Lightning is not kicked although the mana is there. The second takes the other five lands.
rules: [601.2b, 601.2f, 607.2i]
editions: {from: 2003}
players:
  alice:
    battlefield: [6 Mountain]
    hand: [{card: Burst Lightning, as: plain}, {card: Burst Lightning, as: kicked}]
  bob: {}
script:
  - cast: plain
    targets: [bob]
  - resolve: all
  - expect: {players: {bob: {life: 18}}}
  - cast: kicked
    costs: [kicker]
    targets: [bob]
  - resolve: all
expect:
  objects: {Mountain: {tapped: true}}
  players: {bob: {life: 14}}
