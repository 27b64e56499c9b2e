id: split-card-is-drawn-as-one
title: A split card that is discarded counts as one card
why: Mind Rot takes two cards, so the split card alone is not enough.
rules: [709.2]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Swamp], hand: [Mind Rot]}
  bob: {hand: [Fire // Ice, Grizzly Bears]}
script:
  - {cast: Mind Rot, targets: [bob]}
  - resolve: all
expect:
  players: {bob: {hand: 0, graveyard: 2}}
