id: discard-trigger-gives-priority-in-cleanup
title: A trigger from the cleanup discard goes on the stack in that step, after effects have ended
why: A waiting trigger gives the active player priority. By then the turn's pump is already gone.
rules: [514.3a]
editions: {from: 2000}
players:
  alice: {battlefield: [Hill Giant, Forest], hand: [Giant Growth, 7 Island, Grizzly Bears]}
  bob: {battlefield: [Megrim]}
script:
  - cast: Giant Growth
    targets: [Hill Giant]
  - advance: cleanup
    choices: [{pick: [Grizzly Bears]}]
  - expect: {active: alice, priority: alice, stack: [{ability: Megrim}], objects: {Hill Giant: {pt: 3/3}}}
  - resolve: top
expect:
  step: cleanup
  priority: alice
  players: {alice: {life: 18}}
