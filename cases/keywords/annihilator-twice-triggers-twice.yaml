id: annihilator-twice-triggers-twice
title: Two instances of annihilator each take their permanents
why: The Crusher has annihilator 2 of its own and from the Aura, so four of five lands go.
rules: [702.86b]
editions: {from: 2026}
players:
  alice: {battlefield: [Ulamog's Crusher, {card: Eldrazi Conscription, attached_to: Ulamog's Crusher}]}
  bob: {battlefield: [5 Forest]}
script:
  - attack: [Ulamog's Crusher]
  - resolve: all
expect:
  players: {bob: {battlefield: [Forest]}}
