name: Soul's Attendant
type: Creature - Human Cleric
cost: '{W}'
pt: 1/1
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - {kind: gain_life, amount: 1}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Creature]
      but: self
    destination: battlefield
