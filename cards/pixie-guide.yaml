name: Pixie Guide
type: Creature - Faerie
cost: '{1}{U}'
pt: 1/3
keywords: [flying]
abilities:
- kind: replace
  'on': {event: takes_dice, player: you}
  amount:
    kind: sum
    of: [that_much, 1]
