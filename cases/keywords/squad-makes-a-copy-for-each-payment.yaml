id: squad-makes-a-copy-for-each-payment
title: Squad paid twice makes two token copies
why: The tokens were not cast, so they make no more. Each of the three gives the other two +1/+1.
rules: [702.157a]
editions: {from: 2026}
players:
  alice: {battlefield: [8 Plains], hand: [Ultramarines Honour Guard]}
  bob: {}
script:
  - {cast: Ultramarines Honour Guard, costs: [squad, squad]}
  - resolve: all
expect:
  count: [{token: true, zone: battlefield, pt: 4/4, is: 2}]
  objects: {Plains: {tapped: true}}
