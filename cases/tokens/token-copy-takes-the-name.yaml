id: token-copy-takes-the-name
title: A token copy has the name of what it copies
why: >-
  The name is one of the copied values, and does not come from the subtype.
rules: [111.4]
examples: [111.4/3]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Island, Hill Giant]
    hand: [Cackling Counterpart]
  bob: {}
script:
  - cast: Cackling Counterpart
    targets: [Hill Giant]
  - resolve: all
expect:
  count: [{token: true, current_name: Hill Giant, pt: 3/3, is: 1}]
