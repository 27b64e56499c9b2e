id: two-commanders-share-a-color-identity
title: Command Tower makes a color of either of two commanders
why: >-
  With partners, the color identity is that of both together: red and white here, and not green.
rules: [702.124c]
editions: {from: 2026}
variant: commander
players:
  alice:
    life: 40
    battlefield: [2 Command Tower]
    hand: [Shock, Savannah Lions, Fog]
    command:
      - {card: 'Rograkh, Son of Rohgahh', commander: true}
      - {card: 'Yoshimaru, Ever Faithful', commander: true}
  bob:
    life: 40
script:
  - cast: Fog
    illegal: true
  - cast: Savannah Lions
  - resolve: all
  - cast: Shock
    targets: [bob]
  - resolve: all
expect:
  objects: {Savannah Lions: {zone: battlefield}}
  players: {bob: {life: 38}}
