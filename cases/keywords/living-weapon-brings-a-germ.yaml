id: living-weapon-brings-a-germ
title: Living weapon makes a Germ and attaches the Equipment before the Germ can die
why: The token is 0/0, but it wears the Husk by the time that state-based actions are checked.
rules: [702.92a]
editions: {from: 2026}
players:
  alice: {battlefield: [Plains], hand: [Flayer Husk]}
  bob: {}
script:
  - cast: Flayer Husk
  - resolve: all
expect:
  count: [{zone: battlefield, token: true, pt: 1/1, with: {colors: [black], is: [Phyrexian, Germ]}, is: 1}]
