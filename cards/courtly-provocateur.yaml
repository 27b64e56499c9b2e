name: Courtly Provocateur
type: Creature - Human Wizard
cost: '{2}{U}'
pt: 1/1
abilities:
- kind: activated
  effects:
  - kind: impose
    ability:
      kind: rule
      rule: must_attack
      what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
  cost: {tap: true}
- kind: activated
  effects:
  - kind: impose
    ability:
      kind: rule
      rule: must_block
      what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
  cost: {tap: true}
