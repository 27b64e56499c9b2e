name: Spell Snare
type: Instant
cost: '{U}'
abilities:
- kind: spell
  effects:
  - kind: counter
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [spell]
      zone: stack
      bounds:
      - {stat: mana_value, relation: '=', amount: 2}
