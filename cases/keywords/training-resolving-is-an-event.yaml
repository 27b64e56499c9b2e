id: training-resolving-is-an-event
title: A creature trains when its training ability gives it a counter
why: That triggers the Pupil's other ability.
rules: [702.149c]
editions: {from: 2026}
cards:
  - name: Keen Pupil
    cost: "{W}"
    type: Creature - Human
    pt: 1/1
    text: "Training\nWhenever this creature trains, you gain 2 life."
players:
  alice: {battlefield: [Keen Pupil, Hill Giant]}
  bob: {}
script:
  - attack: [Keen Pupil, Hill Giant]
  - resolve: all
expect:
  players: {alice: {life: 22}}
