name: Rootwalla
type: Creature - Lizard
cost: '{2}{G}'
pt: 2/2
abilities:
- kind: activated
  effects:
  - kind: apply
    what: self
    changes:
    - {kind: modify, power: 2, toughness: 2}
  cost: {mana: '{1}{G}'}
  per_turn: 1
