id: embalm-token-has-no-mana-cost
title: An embalmed token has mana value 0
why: The card's mana value is 4, but Smother destroys the token.
rules: [702.128a]
editions: {from: 2026}
players:
  alice: {battlefield: [7 Island], graveyard: [Aven Initiate]}
  bob: {battlefield: [2 Swamp], hand: [Smother]}
script:
  - activate: Aven Initiate
  - resolve: all
  - label: {mummy: {name: Aven Initiate, zone: battlefield}}
  - {cast: Smother, targets: [mummy]}
  - resolve: all
expect:
  count: [{token: true, zone: battlefield, is: 0}]
