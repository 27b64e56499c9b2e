name: Concordant Crossroads
type: World Enchantment
cost: '{G}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature]
  changes:
  - kind: grant
    keywords: [haste]
