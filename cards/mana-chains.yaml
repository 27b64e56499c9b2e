name: Mana Chains
type: Enchantment - Aura
cost: '{U}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Creature]
- kind: continuous
  what: host
  changes:
  - kind: grant
    abilities:
    - kind: keyword
      name: cumulative upkeep
      cost: {mana: '{1}'}
