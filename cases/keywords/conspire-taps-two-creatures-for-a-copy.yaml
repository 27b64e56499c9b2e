id: conspire-taps-two-creatures-for-a-copy
title: Conspire taps two creatures of the spell's colour and copies it
why: The two red creatures pay, and the green one cannot. The spell and its copy deal 3 each.
rules: [702.78a]
editions: {from: 2026}
players:
  alice: {battlefield: [Goblin Piker, Hill Giant, Gray Ogre, Grizzly Bears, 4 Mountain], hand: [Burn Trail]}
  bob: {}
script:
  - cast: Burn Trail
    costs: [conspire]
    targets: [bob]
    choices: [{pick: [Goblin Piker, Hill Giant], refuse: [[Goblin Piker, Grizzly Bears]]}]
  - resolve: all
expect:
  objects: {Goblin Piker: {tapped: true}, Hill Giant: {tapped: true}}
  players: {bob: {life: 14}}
