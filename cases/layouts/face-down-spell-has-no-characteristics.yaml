id: face-down-spell-has-no-characteristics
title: A face-down spell and its permanent are a nameless colourless 2/2 with mana value 0
why: Disdainful Stroke cannot target the spell, though the card costs four.
rules: [708.2, 708.4]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Swamp], hand: [Grinning Demon]}
  bob: {battlefield: [2 Island], hand: [Disdainful Stroke]}
script:
  - {cast: Grinning Demon, costs: [morph]}
  - {cast: Disdainful Stroke, targets: [Grinning Demon], illegal: true}
  - resolve: all
expect:
  objects: {Grinning Demon: {face_up: false, pt: 2/2, colors: [], subtypes: []}}
