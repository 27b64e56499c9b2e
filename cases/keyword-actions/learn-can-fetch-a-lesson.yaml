id: learn-can-fetch-a-lesson
title: Learning without a discard may take a Lesson from outside the game
why: >-
  Alice has nothing to discard. Of her two cards outside the game only one is a Lesson.
rules: [701.48a]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Swamp], hand: [Cram Session], sideboard: [Environmental Sciences, Shock]}
  bob: {}
script:
  - cast: Cram Session
  - resolve: all
    choices: [{may: true}, {pick: [Environmental Sciences], optional: true}]
expect:
  players: {alice: {life: 24, hand: [Environmental Sciences]}}
