name: Levitation
type: Enchantment
cost: '{2}{U}{U}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    controller: you
  changes:
  - kind: grant
    keywords: [flying]
