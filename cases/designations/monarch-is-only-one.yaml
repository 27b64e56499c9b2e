id: monarch-is-only-one
title: The old monarch stops drawing when another player becomes the monarch
why: Bob's only card is from his draw step.
rules: [725.3]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Plains], hand: [Palace Sentinels]}
  bob: {designations: {monarch: true}}
script:
  - cast: Palace Sentinels
  - {advance: upkeep, turn: 2}
expect:
  players: {alice: {hand: 1}, bob: {hand: 1, designations: {monarch: false}}}
