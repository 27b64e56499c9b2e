name: Aegis of the Heavens
type: Instant
cost: '{1}{W}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: modify, power: 1, toughness: 7}
  targets:
  - fits:
      kind: filter
      all: [Creature]
