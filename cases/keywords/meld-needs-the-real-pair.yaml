id: meld-needs-the-real-pair
title: A copy of a meld card is exiled with the other, and both stay there
why: Clone has the name on the battlefield, but is no meld card.
rules: [701.42b, 701.42c]
examples: [701.42c/1]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Island, Graf Rats], hand: [Clone]}
  bob: {battlefield: [Midnight Scavengers]}
script:
  - cast: Clone
  - {resolve: all, choices: [{may: true}, {pick: [Midnight Scavengers]}]}
  - advance: begin_combat
  - resolve: all
expect:
  players: {alice: {exile: [Graf Rats, Clone]}}
