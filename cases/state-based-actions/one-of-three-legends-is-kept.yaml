id: one-of-three-legends-is-kept
title: A player with three copies of a legend keeps the chosen one, neither oldest nor newest
why: One choice settles it, and age has no say.
rules: [704.5j]
claims: [faq.legend-choice]
tags: [position-only]
editions: {from: 2014}
start: {choices: [{keep: middle, by: alice}]}
players:
  alice:
    battlefield:
      - {card: "Isamaru, Hound of Konda", as: oldest, timestamp: 1}
      - {card: "Isamaru, Hound of Konda", as: middle, timestamp: 2, tapped: true}
      - {card: "Isamaru, Hound of Konda", as: newest, timestamp: 3, damage: 1}
  bob: {}
expect:
  objects:
    middle: {zone: battlefield}
    oldest: {zone: graveyard}
    newest: {zone: graveyard}
  stack: []
