id: foretell-only-in-your-own-turn
title: A card can be foretold at any time in its owner's turn, and not in another's
why: Each is refused in the other's turn, and Bob may do it in his own end step.
rules: [702.143a]
editions: {from: 2026}
start: {step: end}
players:
  alice: {battlefield: [2 Island], hand: [Augury Raven]}
  bob: {battlefield: [2 Island], hand: [Saw It Coming]}
script:
  - {special: foretell, card: Saw It Coming, illegal: true}
  - advance: upkeep
  - {special: foretell, card: Augury Raven, illegal: true}
  - advance: end
  - {special: foretell, card: Saw It Coming}
expect:
  objects: {Saw It Coming: {zone: exile}, Augury Raven: {zone: hand}}
