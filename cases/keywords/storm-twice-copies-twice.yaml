id: storm-twice-copies-twice
title: Two instances of storm each make their copies
why: "One spell came before, and each trigger copies for it: the spell and two copies gain 3 life."
rules: [702.40b]
editions: {from: 2026}
cards: [{name: Twin Squall, cost: "{W}", type: Sorcery, text: "You gain 1 life.\nStorm, storm"}]
players:
  alice: {battlefield: [Plains], hand: [Ornithopter, Twin Squall]}
  bob: {}
script:
  - cast: Ornithopter
  - resolve: all
  - cast: Twin Squall
  - resolve: all
expect:
  players: {alice: {life: 23}}
