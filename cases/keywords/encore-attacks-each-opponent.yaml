id: encore-attacks-each-opponent
title: Encore makes a hasty copy for each opponent, which is sacrificed in the end step
why: Alice has two opponents. The card is exiled as a cost.
rules: [702.141a]
editions: {from: 2026}
start: {step: main2}
players:
  alice: {battlefield: [7 Island], graveyard: [{card: Mist Dancer, as: card}]}
  bob: {}
  carol: {life: 20}
script:
  - activate: card
  - resolve: all
  - expect: {objects: {card: {zone: exile}}, count: [{token: true, zone: battlefield, has: [haste], is: 2}]}
  - advance: end
  - resolve: all
expect:
  count: [{token: true, zone: battlefield, is: 0}]
