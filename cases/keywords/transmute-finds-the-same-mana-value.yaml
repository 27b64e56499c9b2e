id: transmute-finds-the-same-mana-value
title: Transmute finds a card of the discarded card's mana value, as a sorcery
why: >-
  It cannot be used in the upkeep. In the main phase the three-mana Drift finds Gray Ogre, but not the
  Bears.
rules: [702.53a]
editions: {from: 2026}
start: {step: upkeep}
players:
  alice: {battlefield: [3 Island], hand: [Drift of Phantasms], library: [Plains, Grizzly Bears, Gray Ogre]}
  bob: {}
script:
  - {activate: Drift of Phantasms, illegal: true}
  - advance: main1
  - activate: Drift of Phantasms
  - {resolve: all, choices: [{pick: [Gray Ogre], refuse: [[Grizzly Bears]]}]}
expect:
  players: {alice: {hand: [Plains, Gray Ogre], graveyard: [Drift of Phantasms]}}
