name: Archetype of Imagination
type: Enchantment Creature - Human Wizard
cost: '{4}{U}{U}'
pt: 3/2
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    controller: you
  changes:
  - kind: grant
    keywords: [flying]
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    controller: opponents
  changes:
  - kind: lose
    keywords: [flying]
  - kind: lose
    keywords: [flying]
    for_good: true
