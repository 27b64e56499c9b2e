name: Gravity Sphere
type: World Enchantment
cost: '{2}{R}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature]
  changes:
  - kind: lose
    keywords: [flying]
