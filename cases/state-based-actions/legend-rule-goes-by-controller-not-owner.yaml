id: legend-rule-goes-by-controller-not-owner
title: A borrowed legend clashes with its controller's own, and goes to its owner's graveyard
why: The two have different owners but one controller, which is what the rule looks at.
rules: [704.5j]
claims: [faq.legend-choice]
tags: [position-only]
editions: {from: 2014}
start: {choices: [{keep: own, by: alice}]}
players:
  alice: {battlefield: [{card: Jasmine Boreal, as: borrowed, owner: bob}, {card: Jasmine Boreal, as: own}]}
  bob: {}
expect:
  objects: {own: {zone: battlefield}}
  players: {alice: {graveyard: []}, bob: {graveyard: [borrowed]}}
