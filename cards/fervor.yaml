name: Fervor
type: Enchantment
cost: '{2}{R}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    controller: you
  changes:
  - kind: grant
    keywords: [haste]
