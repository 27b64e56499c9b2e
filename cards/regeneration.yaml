name: Regeneration
type: Enchantment - Aura
cost: '{1}{G}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Creature]
- kind: activated
  effects:
  - {kind: regenerate, what: host}
  cost: {mana: '{G}'}
