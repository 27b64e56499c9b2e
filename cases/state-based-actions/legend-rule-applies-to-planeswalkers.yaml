id: legend-rule-applies-to-planeswalkers
title: A player with two copies of Jace Beleren keeps the chosen one
why: Planeswalkers are legendary, and the choice is free, even of the copy with less loyalty.
rules: [704.5j, 306.4]
claims: [faq.legend-choice]
tags: [position-only]
editions: {from: 2019}
start: {choices: [{keep: weak}]}
players:
  alice:
    battlefield:
      - {card: Jace Beleren, as: strong, counters: {loyalty: 5}}
      - {card: Jace Beleren, as: weak, counters: {loyalty: 1}}
  bob: {}
expect:
  objects: {strong: {zone: graveyard}, weak: {zone: battlefield, counters: {loyalty: 1}}}
