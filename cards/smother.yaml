name: Smother
type: Instant
cost: '{1}{B}'
abilities:
- kind: spell
  effects:
  - kind: destroy
    what: {kind: target}
    regenerate: false
  targets:
  - fits:
      kind: filter
      all: [Creature]
      bounds:
      - {stat: mana_value, relation: <=, amount: 3}
