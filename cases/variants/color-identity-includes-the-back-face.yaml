id: color-identity-includes-the-back-face
title: Command Tower makes red for a white commander with a red back face
why: >-
  The back face's color is part of the card's color identity.
rules: [903.4d]
examples: [903.4d/1]
editions: {from: 2026}
variant: commander
players:
  alice:
    life: 40
    battlefield: [Command Tower]
    hand: [Shock, Fog]
    command: [{card: Archangel Avacyn, commander: true}]
  bob:
    life: 40
script:
  - cast: Fog
    illegal: true
  - cast: Shock
    targets: [bob]
  - resolve: all
expect:
  players: {bob: {life: 38}}
