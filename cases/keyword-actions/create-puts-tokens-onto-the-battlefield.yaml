id: create-puts-tokens-onto-the-battlefield
title: Created tokens enter in the number and shape stated
why: >-
  Two tokens enter, so the Warden triggers twice.
rules: [701.7a]
editions: {from: 2026}
players:
  alice: {battlefield: [Soul Warden, 2 Mountain], hand: [Dragon Fodder]}
  bob: {}
script:
  - cast: Dragon Fodder
  - resolve: all
expect:
  count: [{zone: battlefield, token: true, controller: alice, pt: 1/1, with: {colors: [red], subtypes: [Goblin]}, is: 2}]
  players: {alice: {life: 22}}
