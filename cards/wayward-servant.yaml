name: Wayward Servant
type: Creature - Zombie
cost: '{W}{B}'
pt: 2/2
abilities:
- kind: triggered
  effects:
  - {kind: lose_life, amount: 1, who: opponents}
  - {kind: gain_life, amount: 1}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Zombie]
      controller: you
      but: self
    destination: battlefield
