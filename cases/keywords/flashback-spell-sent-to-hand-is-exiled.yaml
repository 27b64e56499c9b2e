id: flashback-spell-sent-to-hand-is-exiled
title: A flashback spell that would return to hand is exiled
why: Remand would put it into Alice's hand, and flashback replaces that too.
rules: [702.34a]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Island], graveyard: [Think Twice]}
  bob: {battlefield: [2 Island], hand: [Remand]}
script:
  - {cast: Think Twice, costs: [flashback]}
  - {cast: Remand, targets: [Think Twice]}
  - resolve: all
expect:
  objects: {Think Twice: {zone: exile}}
  players: {bob: {hand: 1}}
