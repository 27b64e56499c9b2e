id: annihilator-makes-the-defender-sacrifice
title: Annihilator makes the attacked player sacrifice before blocks
why: Bob is attacked and picks two of his permanents. Carol loses nothing.
rules: [702.86a]
editions: {from: 2026}
players:
  alice: {battlefield: [Ulamog's Crusher]}
  bob: {battlefield: [Grizzly Bears, Forest, Island]}
  carol: {battlefield: [Swamp]}
script:
  - attack: {Ulamog's Crusher: bob}
  - {resolve: all, choices: [{pick: [Forest, Island], by: bob}]}
expect:
  players: {bob: {battlefield: [Grizzly Bears]}, carol: {battlefield: [Swamp]}}
