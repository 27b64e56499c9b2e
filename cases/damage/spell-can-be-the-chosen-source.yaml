id: spell-can-be-the-chosen-source
title: Circle of Protection can name one of two red spells on the stack
why: A spell is a source of damage and may be chosen as one. The shield does nothing about the other.
rules: [120.7, 615.8, 609.7a, 109.2c]
editions: {from: 2000}
players:
  alice:
    battlefield: [2 Mountain]
    hand: [Lightning Bolt, Shock]
  bob: {battlefield: [{card: "Circle of Protection: Red", as: circle}, Plains]}
script:
  - cast: Lightning Bolt
    targets: [bob]
  - cast: Shock
    targets: [bob]
  - activate: circle
  - resolve: all
    choices: [{pick: [Lightning Bolt]}]
expect:
  players: {bob: {life: 18}}
