id: color-identity-is-fixed-before-the-game
title: A commander that turns red does not let Command Tower make red
why: >-
  Its color identity was settled as the game began, and is still white.
rules: [903.4a]
editions: {from: 2026}
variant: commander
players:
  alice:
    life: 40
    battlefield: [Command Tower, {card: 'Isamaru, Hound of Konda', commander: true, as: hound}]
    hand: [Shock, Savannah Lions]
  bob:
    life: 40
    battlefield: [Mountain]
    hand: [Chaoslace]
script:
  - cast: Chaoslace
    targets: [hound]
  - resolve: all
  - cast: Shock
    targets: [bob]
    illegal: true
  - cast: Savannah Lions
  - resolve: all
expect:
  objects: {Savannah Lions: {zone: battlefield}}
