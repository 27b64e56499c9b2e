name: Morphling
type: Creature - Shapeshifter
cost: '{3}{U}{U}'
pt: 3/3
abilities:
- kind: activated
  effects:
  - {kind: untap, what: self}
  cost: {mana: '{U}'}
- kind: activated
  effects:
  - kind: apply
    what: self
    changes:
    - kind: grant
      keywords: [flying]
  cost: {mana: '{U}'}
- kind: activated
  effects:
  - kind: apply
    what: self
    changes:
    - kind: grant
      keywords: [shroud]
  cost: {mana: '{U}'}
- kind: activated
  effects:
  - kind: apply
    what: self
    changes:
    - {kind: modify, power: 1, toughness: -1}
  cost: {mana: '{1}'}
- kind: activated
  effects:
  - kind: apply
    what: self
    changes:
    - {kind: modify, power: -1, toughness: 1}
  cost: {mana: '{1}'}
