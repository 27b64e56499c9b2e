name: Trumpeting Armodon
type: Creature - Elephant
cost: '{3}{G}'
pt: 3/3
abilities:
- kind: activated
  effects:
  - kind: impose
    ability:
      kind: rule
      rule: must_block
      what: {kind: target}
      other: self
  targets:
  - fits:
      kind: filter
      all: [Creature]
  cost: {mana: '{1}{G}'}
