id: land-needs-an-empty-stack
title: A land cannot be played while a spell is on the stack
why: Playing a land has the timing of a sorcery, though it is no spell.
rules: [117.1c, 505.6b]
editions: {from: 2000}
players:
  alice: {battlefield: [Mountain], hand: [Shock, Forest]}
  bob: {}
script:
  - cast: Shock
    targets: [bob]
  - play: Forest
    illegal: true
  - resolve: all
  - play: Forest
expect:
  objects: {Forest: {zone: battlefield}}
  players: {bob: {life: 18}}
