name: Pontiff of Blight
type: Creature - Zombie Cleric
cost: '{4}{B}{B}'
pt: 2/7
keywords: [extort]
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    controller: you
    but: self
  changes:
  - kind: grant
    keywords: [extort]
