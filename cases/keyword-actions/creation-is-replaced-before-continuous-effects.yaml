id: creation-is-replaced-before-continuous-effects
title: What replaces the creation of a token sees it as it is defined
why: >-
  The Clue would be a creature on the battlefield, because of the March. As it is created it is only an
  artifact, so it is not doubled. The effect on entering does see a creature, and taps it.
rules: [701.7b]
editions: {from: 2026}
cards:
  - name: Twin Cradle
    cost: "{4}"
    type: Enchantment
    text: If one or more creature tokens would be created under your control, twice that many of those tokens are created instead.
players:
  alice: {battlefield: [Twin Cradle, March of the Machines, Glorious Anthem, Plains], hand: [Thraben Inspector]}
  bob: {battlefield: [Imposing Sovereign]}
script:
  - cast: Thraben Inspector
  - resolve: all
expect:
  count: [{zone: battlefield, token: true, is: 1}, {zone: battlefield, token: true, tapped: true, is: 1}]
