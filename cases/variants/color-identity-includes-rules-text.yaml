id: color-identity-includes-rules-text
title: Command Tower makes red for a colorless commander with red in an ability
why: >-
  A mana symbol in the rules text is part of the color identity.
rules: [903.4]
examples: [903.4/1]
editions: {from: 2026}
variant: commander
players:
  alice:
    life: 40
    battlefield: [Command Tower]
    hand: [Shock, Fog]
    command: [{card: 'Bosh, Iron Golem', commander: true}]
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
