name: Instill Energy
type: Enchantment - Aura
cost: '{G}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Creature]
- {kind: rule, rule: attacks_as_if_hasty, what: host}
- kind: activated
  effects:
  - {kind: untap, what: host}
  cost: {mana: '{0}'}
  condition: your_turn
  per_turn: 1
