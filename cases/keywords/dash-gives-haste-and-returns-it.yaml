id: dash-gives-haste-and-returns-it
title: A dashed creature attacks at once, and returns to hand in the end step
why: A Mountain and a Forest could not pay the mana cost, but they pay for dash.
rules: [702.109a]
editions: {from: 2026}
players:
  alice: {battlefield: [Mountain, Forest], hand: [Mardu Scout]}
  bob: {}
script:
  - {cast: Mardu Scout, costs: [dash]}
  - resolve: all
  - attack: [Mardu Scout]
  - advance: end
  - expect: {objects: {Mardu Scout: {zone: battlefield}}, players: {bob: {life: 17}}}
  - resolve: all
expect:
  objects: {Mardu Scout: {zone: hand}}
