name: Wall of Blood
type: Creature - Wall
cost: '{2}{B}'
pt: 0/2
keywords: [defender]
abilities:
- kind: activated
  effects:
  - kind: apply
    what: self
    changes:
    - {kind: modify, power: 1, toughness: 1}
  cost: {life: 1}
