id: melded-cards-are-exiled-by-one-choice
title: One choice exiles both cards of a melded permanent that died
why: Mimic Vat triggers once and asks once.
rules: [712.21c]
examples: [712.21c/3]
editions: {from: 2026}
players:
  alice: {battlefield: [Graf Rats, Midnight Scavengers]}
  bob: {battlefield: [3 Swamp, Mimic Vat], hand: [Murder]}
script:
  - advance: main2
  - {cast: Murder, targets: [{name: Chittering Host}]}
  - {resolve: all, choices: [{may: true}]}
expect:
  players: {alice: {exile: [Graf Rats, Midnight Scavengers]}}
