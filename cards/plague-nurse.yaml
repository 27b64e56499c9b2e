name: Plague Nurse
type: Creature - Phyrexian Cleric
cost: '{3}{G}'
pt: 3/4
abilities:
- {kind: keyword, name: toxic, amount: 2}
- kind: activated
  effects:
  - kind: apply
    what:
      kind: filter
      all: [Creature, toxic]
      controller: you
      but: self
    changes:
    - kind: grant
      abilities:
      - {kind: keyword, name: toxic, amount: 1}
  cost: {mana: '{2}{G}'}
  per_turn: 1
