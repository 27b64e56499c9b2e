id: miracle-ignores-the-second-card-drawn
title: The second card drawn in a turn is no miracle
why: >-
  Think Twice draws the turn's second card, so nothing is offered, and the miracle cost cannot be used from
  hand.
rules: [702.94a]
editions: {from: 2026}
start: {step: upkeep}
players:
  alice: {battlefield: [Mountain, 2 Island], hand: [Think Twice], library: [Forest, Thunderous Wrath, Plains]}
  bob: {}
script:
  - advance: draw
  - {cast: Think Twice, pay: [2 Island]}
  - resolve: top
  - {cast: Thunderous Wrath, targets: [bob], illegal: true}
expect:
  stack: 0
  objects: {Thunderous Wrath: {zone: hand}}
