name: Animate Wall
type: Enchantment - Aura
cost: '{W}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Wall]
- {kind: rule, rule: ignores_defender, what: host}
