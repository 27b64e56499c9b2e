name: Mass Hysteria
type: Enchantment
cost: '{R}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature]
  changes:
  - kind: grant
    keywords: [haste]
