id: meld-pair-with-a-land
title: Hanweir Battlements and Hanweir Garrison meld into a creature
why: The activated ability exiles both and returns one 7/4.
rules: [712.5b, 712.4]
editions: {from: 2026}
players:
  alice: {battlefield: [5 Mountain, Hanweir Battlements, Hanweir Garrison]}
  bob: {}
script:
  - {activate: Hanweir Battlements, ability: 3, pay: [5 Mountain]}
  - resolve: all
expect:
  count: [{zone: battlefield, pt: 7/4, is: 1}]
  players: {alice: {battlefield: 6}}
