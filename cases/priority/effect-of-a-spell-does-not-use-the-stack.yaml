id: effect-of-a-spell-does-not-use-the-stack
title: Dark Ritual uses the stack, but the mana it makes does not
why: >-
  The spell can be answered like any other. Once it resolves its effect has happened, and nothing is left
  waiting.
rules: [405.6a, 608.2n]
editions: {from: 2000}
players:
  alice: {battlefield: [Swamp], hand: [Dark Ritual]}
  bob: {}
script:
  - cast: Dark Ritual
  - expect: {stack: [Dark Ritual], players: {alice: {mana: ""}}}
  - resolve: top
expect:
  stack: []
  players: {alice: {mana: BBB, graveyard: [Dark Ritual]}}
