id: filter-land-fixes-colors-while-paying
title: An Island and Mystic Gate pay two white mana
why: The Island pays the hybrid cost of the Gate's second ability, which is activated during the payment.
rules: [605.3a, 601.2g, 107.4e]
editions: {from: 2014}
players:
  alice: {battlefield: [Island, Forest, Mystic Gate], hand: [White Knight]}
  bob: {}
script:
  - {cast: White Knight, pay: [Forest, Mystic Gate], illegal: true}
  - {cast: White Knight, pay: [Island, Mystic Gate]}
expect:
  stack: [White Knight]
  objects: {Forest: {tapped: false}}
  players: {alice: {mana: ""}}
