id: populate-needs-a-token-of-your-own
title: Populating creates nothing without a creature token of one's own
why: >-
  Alice's Bears are a card, and the only token is Bob's.
rules: [701.36b]
editions: {from: 2026}
players:
  alice: {battlefield: [Grizzly Bears, 2 Forest], hand: [Druid's Deliverance]}
  bob: {battlefield: [{token: {name: Wolf, types: [Creature], pt: 2/2}}]}
script:
  - cast: Druid's Deliverance
  - resolve: all
expect:
  count: [{zone: battlefield, token: true, is: 1}]
