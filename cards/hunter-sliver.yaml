name: Hunter Sliver
type: Creature - Sliver
cost: '{1}{R}'
pt: 1/1
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Sliver, Creature]
  changes:
  - kind: grant
    keywords: [provoke]
