id: color-identity-ignores-reminder-text
title: Extort gives a white commander no black in its color identity
why: >-
  The hybrid symbol stands only in reminder text, so Command Tower makes white alone.
rules: [903.4c]
editions: {from: 2026}
variant: commander
cards:
  - name: Tithe Lord
    cost: '{2}{W}'
    type: Legendary Creature - Human
    pt: 2/2
    keywords: [extort]
players:
  alice:
    life: 40
    battlefield: [Command Tower]
    hand: [Savannah Lions, Dark Ritual]
    command: [{card: Tithe Lord, commander: true}]
  bob:
    life: 40
script:
  - cast: Dark Ritual
    illegal: true
  - cast: Savannah Lions
  - resolve: all
expect:
  objects: {Savannah Lions: {zone: battlefield}}
