id: legend-rule-follows-a-land-play
title: A player who plays a second copy of a legendary land keeps one before acting again
why: >-
  Playing a land is followed by a check like any other. There is no moment at which both lands could be
  tapped for mana.
rules: [704.5j, 704.3]
claims: [faq.legend-choice, faq.legend-not-trigger]
editions: {from: 2014}
players:
  alice:
    battlefield: [{card: Gaea's Cradle, as: old, tapped: true}]
    hand: [{card: Gaea's Cradle, as: new}]
  bob: {}
script:
  - play: new
    choices: [{keep: new, by: alice}]
expect:
  objects: {new: {zone: battlefield}, old: {zone: graveyard}}
  stack: []
  priority: alice
