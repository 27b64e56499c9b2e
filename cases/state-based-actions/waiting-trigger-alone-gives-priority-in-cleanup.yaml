id: waiting-trigger-alone-gives-priority-in-cleanup
title: A trigger from the cleanup discard gives priority without any state-based action
why: >-
  A waiting trigger opens the cleanup step just as a state-based action does. The French lesson says that
  only the latter can.
rules: [704.3, 514.3a]
claims: [sbe.cleanup]
editions: {from: 2000}
start: {step: end}
players:
  alice: {hand: [8 Forest]}
  bob: {battlefield: [Megrim]}
script:
  - advance: cleanup
    choices: [{pick: [Forest], optional: true}]
  - expect: {stack: [{ability: Megrim}], priority: alice}
  - resolve: top
expect:
  step: cleanup
  players: {alice: {life: 18, hand: 7}}
