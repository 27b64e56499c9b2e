id: hybrid-symbol-takes-either-color
title: A red-white hybrid symbol can be paid with white mana but not with green
why: The caster settles on one of the symbol's two colors, and must then pay that.
rules: [601.2b]
editions: {from: 2014}
players:
  alice: {battlefield: [Forest], hand: [Boros Recruit, Plains]}
  bob: {}
script:
  - cast: Boros Recruit
    illegal: true
  - play: Plains
  - cast: Boros Recruit
  - resolve: all
expect:
  objects: {Boros Recruit: {zone: battlefield}, Forest: {tapped: false}}
