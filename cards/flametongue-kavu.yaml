name: Flametongue Kavu
type: Creature - Kavu
cost: '{3}{R}'
pt: 4/2
abilities:
- kind: triggered
  effects:
  - kind: deal_damage
    amount: 4
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
  'on':
  - {event: moves, subject: self, destination: battlefield}
