id: undaunted-twice-applies-twice
title: Two instances of undaunted each lower the cost
why: With one opponent, three mana become one.
rules: [702.125c]
editions: {from: 2026}
cards:
  - {name: Bold Study, cost: "{2}{U}", type: Sorcery, text: "Undaunted, undaunted\nDraw a card."}
players:
  alice: {battlefield: [Island], hand: [Bold Study]}
  bob: {}
script:
  - cast: Bold Study
expect:
  stack: [Bold Study]
