id: legend-cards-in-other-zones-do-not-count
title: A legend stays although other copies are in hand, graveyard and exile
why: The rule counts permanents, not cards elsewhere.
rules: [704.5j]
tags: [position-only]
editions: {from: 2000}
players:
  alice:
    battlefield: [{card: Jasmine Boreal, as: present}]
    hand: [Jasmine Boreal]
    graveyard: [Jasmine Boreal]
    exile: [Jasmine Boreal]
  bob: {}
expect:
  objects: {present: {zone: battlefield}}
  players: {alice: {hand: 1, graveyard: 1, exile: 1}}
