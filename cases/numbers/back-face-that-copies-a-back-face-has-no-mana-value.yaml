id: back-face-that-copies-a-back-face-has-no-mana-value
title: A transformed creature that becomes a copy of another back face has mana value 0
why: >-
  It is a copy of a back face, so neither card's front counts, and Smother can now target it.
rules: [202.3b]
examples: [202.3b/3]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Island, Forest, 2 Swamp]
    hand: [Cytoshape, Smother]
  bob:
    battlefield:
      - {card: Ulvenwald Oddity // Ulvenwald Behemoth, as: original, designations: {transformed: true}}
      - {card: Gatstaf Arsonists // Gatstaf Ravagers, as: copier, designations: {transformed: true}}
script:
  - cast: Smother
    targets: [copier]
    illegal: true
  - cast: Cytoshape
    targets: [copier]
    pay: [2 Island, Forest]
  - resolve: top
    choices: [{pick: [original]}]
  - cast: Smother
    targets: [copier]
  - resolve: all
expect:
  objects: {copier: {zone: graveyard}}
