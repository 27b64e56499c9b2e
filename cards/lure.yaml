name: Lure
type: Enchantment - Aura
cost: '{1}{G}{G}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Creature]
- {kind: rule, rule: all_must_block, what: host}
