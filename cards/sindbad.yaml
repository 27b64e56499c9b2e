name: Sindbad
type: Creature - Human
cost: '{1}{U}'
pt: 1/1
abilities:
- kind: activated
  effects:
  - {kind: draw}
  - kind: discard
    amount: all
    fits:
      kind: filter
      none: [Land]
      among: result
  cost: {tap: true}
