id: offspring-brings-a-small-copy
title: With its offspring cost paid, a creature brings a 1/1 copy
why: The second Rampager is cast without it, and the token was not cast, so there is one token.
rules: [702.175a]
editions: {from: 2026}
players:
  alice:
    battlefield: [10 Forest]
    hand: [{card: Rust-Shield Rampager, as: parent}, {card: Rust-Shield Rampager, as: single}]
  bob: {}
script:
  - {cast: parent, costs: [offspring]}
  - resolve: all
  - cast: single
  - resolve: all
expect:
  count:
    - {token: true, zone: battlefield, current_name: Rust-Shield Rampager, pt: 1/1, is: 1}
    - {token: true, is: 1}
  objects: {Forest: {tapped: true}}
