id: losing-on-life-triggers-abilities
title: Blood Tyrant triggers when a third player loses for having no life
why: The game goes on for the other two, and the ability goes on the stack as usual.
rules: [603.9]
editions: {from: 2014}
players:
  alice: {battlefield: [Blood Tyrant, Mountain], hand: [Shock]}
  bob: {}
  carol: {life: 2}
script:
  - cast: Shock
    targets: [carol]
  - resolve: top
  - expect: {stack: [{ability: Blood Tyrant}], players: {carol: {lost: true, life: 0}}}
  - resolve: top
expect:
  objects: {Blood Tyrant: {counters: {+1/+1: 5}}}
