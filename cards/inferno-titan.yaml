name: Inferno Titan
type: Creature - Giant
cost: '{4}{R}{R}'
pt: 6/6
abilities:
- kind: activated
  effects:
  - kind: apply
    what: self
    changes:
    - {kind: modify, power: 1}
  cost: {mana: '{R}'}
- kind: triggered
  effects:
  - kind: deal_damage
    amount: divided
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
    count: 3
    least: 1
    divide: 3
  'on':
  - {event: moves, subject: self, destination: battlefield}
  - {event: attacks, subject: self}
