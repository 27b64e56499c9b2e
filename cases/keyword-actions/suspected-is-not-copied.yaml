id: suspected-is-not-copied
title: A copy of a suspected creature is not suspected
why: >-
  The designation is no copiable value, so the Clone has no menace.
rules: [701.60b]
editions: {from: 2026}
players:
  alice: {battlefield: [Repeat Offender, 7 Underground Sea], hand: [Clone]}
  bob: {}
script:
  - activate: Repeat Offender
  - resolve: all
  - cast: Clone
  - resolve: all
    choices: [{may: true}, {pick: [Repeat Offender], optional: true}]
expect:
  objects: {Repeat Offender: {has: [menace]}, Clone: {pt: 2/1, lacks: [menace]}}
