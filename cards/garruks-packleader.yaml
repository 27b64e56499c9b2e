name: Garruk's Packleader
type: Creature - Beast
cost: '{4}{G}'
pt: 4/4
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - {kind: draw}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Creature]
      controller: you
      but: self
      bounds:
      - {stat: power, relation: '>=', amount: 3}
    destination: battlefield
