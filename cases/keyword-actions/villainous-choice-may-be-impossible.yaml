id: villainous-choice-may-be-impossible
title: A player facing a villainous choice may pick what they cannot do in full
why: >-
  Bob picks the discard of three with only one card in hand, and discards that one.
rules: [701.55a, 701.55b]
editions: {from: 2026}
players:
  alice: {battlefield: [6 Underground Sea], hand: [Great Intelligence's Plan]}
  bob: {hand: [Shock]}
script:
  - {cast: Great Intelligence's Plan, targets: [bob]}
  - resolve: all
    choices: [{modes: [1], by: bob}]
expect:
  objects: {Shock: {zone: graveyard}}
