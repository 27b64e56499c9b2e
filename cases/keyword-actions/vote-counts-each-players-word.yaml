id: vote-counts-each-players-word
title: Each player votes for a word, and each vote has its effect
why: >-
  One vote for strength is a counter, and two for numbers are two Soldiers.
rules: [701.38a, 701.38b]
editions: {from: 2026}
players:
  alice: {battlefield: [5 Plains], hand: [Lieutenants of the Guard]}
  bob: {}
  carol: {}
script:
  - cast: Lieutenants of the Guard
  - resolve: all
    choices: [{option: strength, by: alice}, {option: numbers, by: bob}, {option: numbers, by: carol}]
expect:
  objects: {Lieutenants of the Guard: {counters: {+1/+1: 1}}}
  count: [{zone: battlefield, token: true, is: 2}]
