id: saga-is-sacrificed-when-its-last-chapter-is-countered
title: A Saga goes away even if its last chapter is countered
why: The chapter only has to leave the stack. The sacrifice is not part of its effect.
rules: [704.5s]
editions: {from: 2019}
start: {step: draw}
players:
  alice: {battlefield: [{card: History of Benalia, counters: {lore: 2}}, Youthful Knight]}
  bob: {battlefield: [Island], hand: [Stifle]}
script:
  - advance: main1
  - cast: Stifle
    targets: [{ability: History of Benalia}]
  - resolve: top
expect:
  objects: {History of Benalia: {zone: graveyard}, Youthful Knight: {pt: 2/1}}
  stack: []
