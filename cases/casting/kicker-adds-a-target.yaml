id: kicker-adds-a-target
title: Jilt has a second target only when it is kicked
why: A target that belongs to the kicked part is required with the kicker and absent without it.
rules: [601.2c]
editions: {from: 2003}
players:
  alice: {battlefield: [3 Island, Mountain], hand: [Jilt]}
  bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - cast: Jilt
    costs: [kicker]
    targets: [Hill Giant]
    illegal: true
  - cast: Jilt
    targets: [Hill Giant]
  - resolve: all
expect:
  objects: {Hill Giant: {zone: hand}, Grizzly Bears: {zone: battlefield, damage: 0}}
