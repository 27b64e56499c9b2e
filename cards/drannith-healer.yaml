name: Drannith Healer
type: Creature - Human Cleric
cost: '{1}{W}'
pt: 2/2
abilities:
- kind: triggered
  effects:
  - {kind: gain_life, amount: 1}
  'on':
  - event: cycles
    subject:
      kind: filter
      all: [card]
      but: self
    player: you
- kind: keyword
  name: cycling
  cost: {mana: '{1}'}
