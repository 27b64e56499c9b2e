id: pile-may-be-empty
title: Fact or Fiction's cards may be split five and none
why: >-
  An empty pile is a pile, and the caster may take the other.
rules: [700.3d]
editions: {from: 2026}
players:
  alice:
    battlefield: [4 Island]
    hand: [Fact or Fiction]
    library: [5 Forest, Swamp]
  bob: {}
script:
  - cast: Fact or Fiction
  - resolve: top
    choices: [{pick: [], by: bob}, {modes: [2], by: alice}]
expect:
  players: {alice: {hand: [5 Forest], graveyard: [Fact or Fiction]}}
