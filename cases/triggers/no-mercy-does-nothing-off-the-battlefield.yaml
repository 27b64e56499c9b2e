id: no-mercy-does-nothing-off-the-battlefield
title: No Mercy in a hand, a graveyard or exile does not trigger
why: A permanent card's triggered ability works on the battlefield alone unless it says otherwise.
rules: [113.6]
claims: [combat.trigger-zone]
editions: {from: 2000}
players:
  alice: {battlefield: [Hill Giant]}
  bob: {hand: [No Mercy], graveyard: [No Mercy], exile: [No Mercy]}
script:
  - attack: [Hill Giant]
  - advance: main2
expect:
  objects: {Hill Giant: {zone: battlefield}}
  players: {bob: {life: 17}}
