id: monarch-leaving-crowns-the-active-player
title: When the monarch leaves the game the active player becomes the monarch
why: Not Carol, who is next after Bob.
rules: [725.4]
editions: {from: 2026}
players:
  alice: {battlefield: [Mountain], hand: [Shock]}
  bob: {life: 2, designations: {monarch: true}}
  carol: {}
script:
  - {cast: Shock, targets: [bob]}
  - resolve: all
expect:
  players: {alice: {designations: {monarch: true}}, bob: {lost: true, life: 0}, carol: {designations: {monarch: false}}}
