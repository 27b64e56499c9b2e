id: second-cleanup-has-its-own-discard
title: Cards drawn during cleanup are discarded in a further cleanup step
why: The repeated step starts from the beginning, and its discard can open yet another round of priority.
rules: [514.3a, 514.1]
editions: {from: 2000}
start: {step: end}
players:
  alice: {battlefield: [Archivist], hand: [7 Island, Grizzly Bears], library: [Hill Giant, Plains]}
  bob: {battlefield: [Megrim]}
script:
  - advance: cleanup
    choices: [{pick: [Grizzly Bears]}]
  - activate: Archivist
  - resolve: all
  - expect: {players: {alice: {life: 18, hand: 8}}}
  - pass: alice
  - pass: bob
    choices: [{pick: [Hill Giant]}]
  - expect: {step: cleanup, active: alice, stack: [{ability: Megrim}]}
  - advance: upkeep
expect:
  players: {alice: {life: 16, hand: 7, graveyard: [Grizzly Bears, Hill Giant]}}
