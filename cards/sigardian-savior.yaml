name: Sigardian Savior
type: Creature - Angel
cost: '{3}{W}{W}'
pt: 3/3
keywords: [flying]
abilities:
- kind: triggered
  effects:
  - kind: move
    what: {kind: target}
    to: battlefield
  targets:
  - fits:
      kind: filter
      all: [Creature, card]
      zone: graveyard
      owner: you
      bounds:
      - {stat: mana_value, relation: <=, amount: 2}
    count: 2
    least: 0
  'on':
  - {event: moves, subject: self, destination: battlefield}
  condition: {kind: cast_from, by: you}
