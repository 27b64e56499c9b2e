name: The First Sliver
type: Legendary Creature - Sliver
cost: '{W}{U}{B}{R}{G}'
pt: 7/7
keywords: [cascade]
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Sliver, spell]
    zone: stack
    controller: you
  changes:
  - kind: grant
    keywords: [cascade]
