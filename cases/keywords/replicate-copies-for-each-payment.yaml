id: replicate-copies-for-each-payment
title: Replicate makes a copy for each time that it was paid
why: It is paid twice. The original is countered first, and the trigger still makes both copies.
rules: [702.56a]
editions: {from: 2026}
players:
  alice: {battlefield: [6 Island], hand: [Train of Thought]}
  bob: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - {cast: Train of Thought, costs: [replicate, replicate]}
  - {cast: Counterspell, targets: [Train of Thought]}
  - resolve: all
expect:
  players: {alice: {hand: 2, graveyard: [Train of Thought]}}
