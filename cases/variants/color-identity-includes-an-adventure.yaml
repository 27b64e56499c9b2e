id: color-identity-includes-an-adventure
title: Command Tower makes white for a red commander with a white Adventure
why: >-
  The card's other set of characteristics counts too.
rules: [903.4e]
editions: {from: 2026}
variant: commander
players:
  alice:
    life: 40
    battlefield: [Command Tower]
    hand: [Savannah Lions, Fog]
    command: [{card: 'Kellan, the Fae-Blooded', commander: true}]
  bob:
    life: 40
script:
  - cast: Fog
    illegal: true
  - cast: Savannah Lions
  - resolve: all
expect:
  objects: {Savannah Lions: {zone: battlefield}}
