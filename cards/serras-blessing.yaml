name: Serra's Blessing
type: Enchantment
cost: '{1}{W}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    controller: you
  changes:
  - kind: grant
    keywords: [vigilance]
