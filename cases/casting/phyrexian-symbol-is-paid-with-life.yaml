id: phyrexian-symbol-is-paid-with-life
title: Gut Shot is cast without mana for 2 life
why: The player announces how a Phyrexian symbol will be paid, and here only life is there to pay with.
rules: [601.2b, 107.4f]
editions: {from: 2014}
players:
  alice: {hand: [Gut Shot]}
  bob: {}
script:
  - {cast: Gut Shot, targets: [bob]}
  - resolve: top
expect:
  players: {alice: {life: 18}, bob: {life: 19}}
