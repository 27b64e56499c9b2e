name: Knighthood
type: Enchantment
cost: '{2}{W}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    controller: you
  changes:
  - kind: grant
    keywords: [first strike]
