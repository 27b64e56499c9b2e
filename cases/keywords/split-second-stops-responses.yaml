id: split-second-stops-responses
title: Nobody can cast a spell while Sudden Shock is on the stack
why: Split second bars other spells for as long as its spell is on the stack, and no longer.
rules: [702.61a]
editions: {from: 2014}
players:
  alice: {battlefield: [2 Mountain], hand: [Sudden Shock]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Sudden Shock, targets: [bob]}
  - {cast: Shock, targets: [alice], illegal: true}
  - resolve: top
  - {cast: Shock, targets: [alice]}
  - resolve: top
expect:
  players: {alice: {life: 18}, bob: {life: 18}}
