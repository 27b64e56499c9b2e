name: Midnight Scavengers
type: Creature - Human Rogue
cost: '{4}{B}'
pt: 3/3
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - kind: move
      what: {kind: target}
      to: hand
  targets:
  - fits:
      kind: filter
      all: [Creature, card]
      zone: graveyard
      owner: you
      bounds:
      - {stat: mana_value, relation: <=, amount: 3}
  'on':
  - {event: moves, subject: self, destination: battlefield}
