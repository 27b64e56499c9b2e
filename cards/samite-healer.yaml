name: Samite Healer
type: Creature - Human Cleric
cost: '{1}{W}'
pt: 1/1
abilities:
- kind: activated
  effects:
  - kind: impose
    ability:
      kind: prevent
      to: {kind: target}
      shield: 1
  targets:
  - fits:
      kind: filter
      all: [any target]
  cost: {tap: true}
