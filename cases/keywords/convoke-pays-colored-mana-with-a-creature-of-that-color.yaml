id: convoke-pays-colored-mana-with-a-creature-of-that-color
title: Only red creatures convoke the red mana of Stoke the Flames
why: Any creature pays for generic mana, but a coloured symbol takes a creature of its colour.
rules: [702.51a]
editions: {from: 2014}
players:
  alice:
    battlefield: [Mountain, Grizzly Bears, Savannah Lions, Wind Drake, Goblin Piker]
    hand: [Stoke the Flames]
  bob: {}
script:
  - cast: Stoke the Flames
    targets: [bob]
    costs: [convoke]
    pay: [Mountain, Grizzly Bears, Savannah Lions, Wind Drake]
    illegal: true
  - cast: Stoke the Flames
    targets: [bob]
    costs: [convoke]
    pay: [Mountain, Grizzly Bears, Savannah Lions, Goblin Piker]
expect:
  stack: [Stoke the Flames]
  objects: {Goblin Piker: {tapped: true}, Grizzly Bears: {tapped: true}, Wind Drake: {tapped: false}}
