name: Rhythm of the Wild
type: Enchantment
cost: '{1}{R}{G}'
abilities:
- kind: rule
  rule: cant_be_countered
  what:
    kind: filter
    all: [Creature, spell]
    zone: stack
    controller: you
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    none: [token]
    controller: you
  changes:
  - kind: grant
    keywords: [riot]
