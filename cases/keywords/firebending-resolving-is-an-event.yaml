id: firebending-resolving-is-an-event
title: A player firebends when a firebending ability of theirs resolves
why: Only then does the other ability trigger.
rules: [702.189b]
editions: {from: 2026}
cards:
  - name: Ember Tutor
    cost: "{R}"
    type: Creature - Human
    pt: 1/1
    text: "Whenever you firebend, you gain 2 life."
players:
  alice: {battlefield: [Fire Sages, Ember Tutor]}
  bob: {}
script:
  - attack: [Fire Sages]
  - expect: {stack: 1}
  - resolve: all
expect:
  players: {alice: {life: 22}}
