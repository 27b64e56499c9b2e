id: ability-that-mills-for-mana-must-resolve-first
title: An ability that mills a card for mana cannot be activated while a spell is cast
why: Its cost moves a card from a library, so it is no mana ability. It takes priority, and uses the stack.
rules: [605.1a]
editions: {from: 2026-11}
players:
  alice: {battlefield: [Millikin], hand: [Bonesplitter], library: [Forest]}
  bob: {}
script:
  - {cast: Bonesplitter, pay: [Millikin], illegal: true}
  - activate: Millikin
  - expect: {stack: 1, objects: {Forest: {zone: graveyard}}, players: {alice: {mana: ""}}}
  - resolve: all
  - cast: Bonesplitter
expect:
  stack: [Bonesplitter]
