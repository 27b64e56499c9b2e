id: casualty-unpaid-copies-nothing
title: Without the sacrifice, a spell with casualty is not copied
why: The cost is optional.
rules: [702.153a]
editions: {from: 2026}
players:
  alice: {battlefield: [5 Swamp, Grizzly Bears], hand: [Join the Maestros]}
  bob: {}
script:
  - cast: Join the Maestros
  - resolve: all
expect:
  count: [{token: true, zone: battlefield, pt: 4/3, is: 1}]
